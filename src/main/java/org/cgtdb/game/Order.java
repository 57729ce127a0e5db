package org.cgtdb.game;

/** The partial order on nodes: G ≥ H unless some G^R ≤ H or some H^L ≥ G. The stops settle most pairs at once. */
final class Order {
    /** Games whose trees are smaller than this together are compared faster than a large cache is read. */
    private static final int SMALL_TREES = 400;

    private static final int SMALL_CACHE_BITS = 14;

    private final GameGraph graph;
    private final PairCache small = new PairCache(SMALL_CACHE_BITS);
    private final PairCache large = new PairCache();

    Order(GameGraph graph) {
        this.graph = graph;
    }

    boolean atLeast(int g, int h) {
        return !isRuledOut(g, h) && (isPlain(g, h) || remembered(g, h));
    }

    /** Whether G ≥ H, without caching this pair. It is meant for two options of one sum, which seldom meet again. */
    boolean atLeastOnce(int g, int h) {
        return !isRuledOut(g, h) && (isPlain(g, h) || search(g, h));
    }

    private boolean isRuledOut(int g, int h) {
        return graph.upper(g) < graph.upper(h) || graph.lower(g) < graph.lower(h);
    }

    private boolean isPlain(int g, int h) {
        return graph.lower(g) >= graph.upper(h) || g == h;
    }

    private boolean remembered(int g, int h) {
        PairCache known = graph.treeSize(g) + graph.treeSize(h) < SMALL_TREES ? small : large;
        int cached = known.get(g, h);
        if (cached != PairCache.UNKNOWN) {
            return cached == 1;
        }
        Cancellation.poll();
        boolean result = search(g, h);
        known.put(g, h, result);
        return result;
    }

    private boolean search(int g, int h) {
        if (graph.isAtom(g) || graph.isAtom(h)) {
            Atom gAtom = graph.game(g).atom;
            Atom hAtom = graph.game(h).atom;
            if (gAtom != null && hAtom != null) {
                return gAtom.atLeast(hAtom);
            }
            if (hAtom != null && hAtom.isNumber()) {
                return graph.game(g).atLeast(hAtom.number());
            }
            if (gAtom != null && gAtom.isNumber()) {
                return graph.game(h).atMost(gAtom.number());
            }
        }
        for (int i = graph.rightStart(g), end = graph.end(g); i < end; i++) {
            if (atLeast(h, graph.option(i))) {
                return false;
            }
        }
        for (int i = graph.leftStart(h), end = graph.rightStart(h); i < end; i++) {
            if (atLeast(graph.option(i), g)) {
                return false;
            }
        }
        return true;
    }
}
