package org.cgtdb.shell.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import org.cgtdb.census.Workspace;
import org.cgtdb.game.Game;
import org.cgtdb.game.Games;

/** Makes day 3 as it starts, and echoes each line. At the set's name it first adds every pair in memory, storing nothing. */
final class PairSums {
    static final String SET = "day3";

    private PairSums() {}

    public static void main(String[] args) throws IOException {
        Workspace workspace = new Workspace();
        List<Game> members = workspace.sets().get(SET).members().stream()
                .map(member -> member.shortGame().orElseThrow())
                .toList();
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            if (line.equals(SET)) {
                addPairs(workspace.games(), members);
            }
            System.out.println(line);
        }
    }

    /** The table keeps every sum, so none of the work can be optimised away. */
    private static void addPairs(Games games, List<Game> members) {
        for (int i = 0; i < members.size(); i++) {
            for (int j = i; j < members.size(); j++) {
                games.sum(members.get(i), members.get(j));
            }
        }
    }
}
