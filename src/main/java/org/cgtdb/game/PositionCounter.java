package org.cgtdb.game;

import java.util.Arrays;
import java.util.OptionalInt;

/** Counts the distinct subpositions of canonical forms, by a walk that marks nodes. */
final class PositionCounter {
    /** Past this birthday a walk would list the options of a large atom, which is what atoms exist to avoid. */
    static final int MAX_BIRTHDAY = 256;

    private final GameGraph graph;
    private int[] visitedIn = new int[0];
    private int[] queue = new int[0];
    private int found;
    private int walk;

    PositionCounter(GameGraph graph) {
        this.graph = graph;
    }

    OptionalInt count(Game[] roots) {
        for (Game root : roots) {
            if (root.birthday() > MAX_BIRTHDAY) {
                return OptionalInt.empty();
            }
        }
        if (++walk == Integer.MAX_VALUE) {
            Arrays.fill(visitedIn, 0);
            walk = 1;
        }
        found = 0;
        // A lone root is none of its own positions, so it needs no node.
        boolean isLone = roots.length == 1 && roots[0].atom == null;
        add(isLone ? roots[0].left : roots);
        add(isLone ? roots[0].right : Game.NONE);
        for (int next = 0; next < found; next++) {
            int end = graph.end(queue[next]);
            makeRoom();
            for (int i = graph.leftStart(queue[next]); i < end; i++) {
                add(graph.option(i));
            }
        }
        return OptionalInt.of(isLone ? found + 1 : found);
    }

    private void add(Game[] games) {
        for (Game game : games) {
            int node = graph.node(game);
            makeRoom();
            add(node);
        }
    }

    /** Queues the node unless this walk has. A branch on that would be guessed wrong half the time. */
    private void add(int node) {
        queue[found] = node;
        found += Integer.signum(walk - visitedIn[node]);
        visitedIn[node] = walk;
    }

    private void makeRoom() {
        if (graph.nodeCount() >= queue.length) {
            visitedIn = Arrays.copyOf(visitedIn, 2 * graph.nodeCount());
            queue = Arrays.copyOf(queue, visitedIn.length);
        }
    }
}
