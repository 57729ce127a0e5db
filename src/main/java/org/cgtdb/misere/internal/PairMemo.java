package org.cgtdb.misere.internal;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import org.cgtdb.game.Cancellation;
import org.cgtdb.game.LimitException;
import org.cgtdb.misere.Form;

/** A recursive function of two forms, computed once for each pair. Forms never simplify, so its work is bounded. */
public final class PairMemo<T> {
    static final int MAX_PAIRS = 1_000_000;

    private record Pair(Form first, Form second) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Pair that && first.equals(that.first) && second.equals(that.second);
        }

        @Override
        public int hashCode() {
            return 31 * first.hashCode() + second.hashCode();
        }
    }

    private final Map<Pair, T> known = new HashMap<>();
    private final BiFunction<Form, Form, T> function;
    private int depth;
    private int sizeAtStart;

    public PairMemo(BiFunction<Form, Form, T> function) {
        this.function = function;
    }

    public T get(Form first, Form second) {
        Pair pair = new Pair(first, second);
        T result = known.get(pair);
        if (result == null) {
            makeRoom();
            depth++;
            try {
                result = function.apply(first, second);
            } finally {
                depth--;
            }
            known.put(pair, result);
        }
        return result;
    }

    /** How many pairs the next outermost call can look up. */
    public int remembered() {
        return known.size() > MAX_PAIRS ? 0 : known.size();
    }

    /** The limit is on one outermost call, so that earlier questions never use it up. */
    private void makeRoom() {
        Cancellation.poll();
        if (depth == 0) {
            if (known.size() > MAX_PAIRS) {
                known.clear();
            }
            sizeAtStart = known.size();
        } else if (known.size() - sizeAtStart > MAX_PAIRS) {
            throw new LimitException("this needs more than 1,000,000 pairs of positions of literal forms");
        }
    }
}
