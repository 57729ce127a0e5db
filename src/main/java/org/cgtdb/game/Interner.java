package org.cgtdb.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Holds one {@link Game} for each canonical form, and recognises the forms of atoms. */
final class Interner {
    private final Object token = new Object();
    private final Map<Atom, Game> atoms = new HashMap<>();
    private final IdentityHashMap<Game, Game> adopted = new IdentityHashMap<>();

    private final List<Game> byId = new ArrayList<>();

    /**
     * The forms that are no atoms, by open addressing. A slot holds the hash in its high half and the id plus one in
     * its low half. With references in the slots, the garbage collector would scan the whole table at every collection.
     */
    private long[] slots = new long[256];

    int size() {
        return byId.size();
    }

    Game atom(Atom atom) {
        Game game = atoms.get(atom);
        if (game == null) {
            game = new Game(token, size(), atom);
            byId.add(game);
            atoms.put(atom, game);
        }
        return game;
    }

    Game[] atoms(List<Atom> list) {
        Game[] games = new Game[list.size()];
        for (int i = 0; i < games.length; i++) {
            games[i] = atom(list.get(i));
        }
        return games;
    }

    /** This table's object for a game from any table. */
    @SuppressWarnings("ReferenceEquality")
    Game own(Game game) {
        return game.table == token ? game : adopt(game);
    }

    private Game adopt(Game game) {
        if (game.atom != null) {
            return atom(game.atom);
        }
        Game own = adopted.get(game);
        if (own == null) {
            own = canonical(own(game.left), own(game.right));
            adopted.put(game, own);
        }
        return own;
    }

    /** A new array of this table's objects for the given games. */
    Game[] own(Game[] games) {
        Game[] own = new Game[games.length];
        for (int i = 0; i < own.length; i++) {
            own[i] = own(games[i]);
        }
        return own;
    }

    /** The game with these options, which must be canonical and not those of a number. Reorders the arrays. */
    Game canonical(Game[] left, Game[] right) {
        return canonical(left, left.length, right, right.length);
    }

    /** The game whose canonical options are the first {@code lefts} and {@code rights} entries of the two arrays. */
    Game canonical(Game[] left, int lefts, Game[] right, int rights) {
        Atom atom = asAtom(left, lefts, right, rights);
        if (atom != null) {
            return atom(atom);
        }
        sortById(left, lefts);
        sortById(right, rights);
        int hash = Game.hashOf(left, lefts, right, rights);
        int mask = slots.length - 1;
        int slot = hash & mask;
        for (long entry = slots[slot]; entry != 0; entry = slots[slot]) {
            if ((int) (entry >> 32) == hash) {
                Game found = byId.get((int) entry - 1);
                if (same(found.left, left, lefts) && same(found.right, right, rights)) {
                    return found;
                }
            }
            slot = (slot + 1) & mask;
        }
        Game game = new Game(token, size(), copy(left, lefts), copy(right, rights), hash);
        byId.add(game);
        slots[slot] = (long) hash << 32 | game.id + 1;
        if (size() > mask - mask / 4) {
            grow();
        }
        return game;
    }

    private void grow() {
        long[] larger = new long[2 * slots.length];
        int mask = larger.length - 1;
        for (long entry : slots) {
            if (entry != 0) {
                int slot = (int) (entry >> 32) & mask;
                while (larger[slot] != 0) {
                    slot = (slot + 1) & mask;
                }
                larger[slot] = entry;
            }
        }
        slots = larger;
    }

    private static boolean same(Game[] options, Game[] games, int count) {
        return Arrays.equals(options, 0, options.length, games, 0, count);
    }

    /** Arrays.copyOf would find the class of the copy by reflection, until it is fully compiled. */
    private static Game[] copy(Game[] games, int count) {
        Game[] copy = new Game[count];
        System.arraycopy(games, 0, copy, 0, count);
        return copy;
    }

    /** Insertion sort: option lists are short. */
    private static void sortById(Game[] games, int count) {
        for (int i = 1; i < count; i++) {
            Game game = games[i];
            int j = i;
            for (; j > 0 && games[j - 1].id > game.id; j--) {
                games[j] = games[j - 1];
            }
            games[j] = game;
        }
    }

    /** Guesses the one atom that could have these canonical options, and checks the guess. */
    private static @Nullable Atom asAtom(Game[] left, int lefts, Game[] right, int rights) {
        Atom l = left[0].atom;
        Atom r = right[0].atom;
        if (l == null || r == null || !l.number().equals(r.number())) {
            return null;
        }
        Dyadic x = l.number();
        Atom guess;
        if (lefts != rights) {
            guess = new Atom(x, lefts > rights ? 1 : -1, 1);
        } else if (lefts > 1 || l.equals(r)) {
            guess = new Atom(x, 0, lefts);
        } else if (l.isNumber()) {
            guess = new Atom(x, r.ups() + 1, r.nimber() ^ 1);
        } else {
            guess = new Atom(x, l.ups() - 1, l.nimber() ^ 1);
        }
        return areAtoms(guess.leftOptions(), left, lefts) && areAtoms(guess.rightOptions(), right, rights)
                ? guess
                : null;
    }

    private static boolean areAtoms(List<Atom> atoms, Game[] games, int count) {
        if (atoms.size() != count) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            if (games[i].atom == null || !atoms.contains(games[i].atom)) {
                return false;
            }
        }
        return true;
    }
}
