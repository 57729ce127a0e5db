package org.cgtdb.game;

/**
 * One player's options in a form that is being simplified, none of them dominated. The list is filled again for each
 * form, so that a sum allocates nothing but its result.
 */
final class BestOptions {
    private final Order order;
    private final boolean forLeft;

    /** The options are the first {@link #size} entries of this array. */
    int[] nodes = new int[8];

    int size;

    BestOptions(Order order, boolean forLeft) {
        this.order = order;
        this.forLeft = forLeft;
    }

    /** Replaces the options by the undominated among the first candidates, each once and in their order. */
    void select(int[] candidates, int count) {
        clear(count);
        candidates:
        for (int next = 0; next < count; next++) {
            int candidate = candidates[next];
            for (int i = size - 1; i >= 0; i--) {
                if (isAsGood(nodes[i], candidate)) {
                    continue candidates;
                }
                if (isAsGood(candidate, nodes[i])) {
                    System.arraycopy(nodes, i + 1, nodes, i, --size - i);
                }
            }
            nodes[size++] = candidate;
        }
    }

    /**
     * Replaces the options by the undominated members of two antichains that lie side by side, from start to middle and
     * on to end.
     */
    void selectFromTwo(int[] candidates, int start, int middle, int end) {
        clear(end - start);
        int secondEnd = end;
        first:
        for (int i = start; i < middle; i++) {
            int candidate = candidates[i];
            for (int j = secondEnd - 1; j >= middle; j--) {
                if (isAsGoodOnce(candidates[j], candidate)) {
                    continue first;
                }
                if (isAsGoodOnce(candidate, candidates[j])) {
                    candidates[j] = candidates[--secondEnd];
                }
            }
            nodes[size++] = candidate;
        }
        for (int j = middle; j < secondEnd; j++) {
            nodes[size++] = candidates[j];
        }
    }

    /** Whether some option is at least as good for this player as the game. */
    boolean matches(int game) {
        for (int i = 0; i < size; i++) {
            if (isAsGood(nodes[i], game)) {
                return true;
            }
        }
        return false;
    }

    /** Copies the options into the array, or into a larger one, and returns that. */
    Game[] games(GameGraph graph, Game[] room) {
        Game[] found = room.length < size ? new Game[size] : room;
        for (int i = 0; i < size; i++) {
            found[i] = graph.game(nodes[i]);
        }
        return found;
    }

    private void clear(int capacity) {
        size = 0;
        if (nodes.length < capacity) {
            nodes = new int[2 * capacity];
        }
    }

    private boolean isAsGood(int g, int h) {
        return forLeft ? order.atLeast(g, h) : order.atLeast(h, g);
    }

    private boolean isAsGoodOnce(int g, int h) {
        return forLeft ? order.atLeastOnce(g, h) : order.atLeastOnce(h, g);
    }
}
