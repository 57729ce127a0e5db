package org.cgtdb.census;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.cgtdb.company.Company;
import org.cgtdb.loopy.Shaped;

/** Files the loopy stoppers among some sides under their shapes, and counts the shapes. */
public final class ShapesCensus implements Census {
    public static final CensusType TYPE = new CensusType(
            "shapes",
            1,
            "the classes of some loopy stoppers modulo short games",
            List.of(SideSource.SIDES, SideSource.POSITIONS),
            given -> new ShapesCensus(SideSource.of(given)));

    private static final String STOPPERS = "stoppers";
    private static final int CHUNK = 1_000;
    private static final double SECONDS_EACH = 1.5e-3;

    private final SideSource sides;

    private ShapesCensus(SideSource sides) {
        this.sides = sides;
    }

    public static ShapesCensus of(Company sides) {
        return new ShapesCensus(SideSource.of(sides));
    }

    public static ShapesCensus ofPlumtrees(int positions) {
        return new ShapesCensus(SideSource.plumtrees(positions));
    }

    /** The name of the figure that counts the shapes whose simplest member has exactly this many positions. */
    public static String figure(int positions) {
        return "shapes_at_" + positions;
    }

    /** The name of the figure that counts the loopy stoppers of exactly this many positions. */
    public static String stoppersFigure(int positions) {
        return STOPPERS + "_at_" + positions;
    }

    @Override
    public Definition definition() {
        return sides.addTo(TYPE.define());
    }

    @Override
    public int plan() {
        return 1;
    }

    @Override
    public long chunks() {
        return sides.shares(sides.roughCount() / CHUNK + 1);
    }

    @Override
    public void compute(long chunk, Workspace workspace, Findings findings) {
        sides.forEach(chunk, chunks(), workspace, side -> {
            if (Shaped.admits(side, workspace.values())) {
                findings.member(STOPPERS, new Shaped(side.onside()));
            }
        });
    }

    @Override
    public List<Figure> figures(Results results) {
        Collection<List<Integer>> all = results.positionsByShape(STOPPERS);
        Map<Integer, Integer> stoppers = new TreeMap<>();
        Map<Integer, Integer> shapes = new HashMap<>();
        for (List<Integer> shape : all) {
            shape.forEach(positions -> stoppers.merge(positions, 1, Integer::sum));
            shapes.merge(Collections.min(shape), 1, Integer::sum);
        }
        List<Figure> figures = new ArrayList<>(
                List.of(Figure.of(STOPPERS, results.subjects(STOPPERS)), Figure.of("shapes", all.size())));
        stoppers.forEach((positions, count) -> {
            figures.add(Figure.of(stoppersFigure(positions), count));
            figures.add(Figure.of(figure(positions), shapes.getOrDefault(positions, 0)));
        });
        return figures;
    }

    @Override
    public double estimatedSeconds() {
        return SECONDS_EACH * sides.roughCount();
    }
}
