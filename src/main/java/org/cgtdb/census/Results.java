package org.cgtdb.census;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cgtdb.loopy.Shaped;

/** The results of a complete census. Equal sides with different keys count as one. */
public interface Results {
    Workspace workspace();

    long sums();

    /** How many distinct games are the onside or the offside of some sum. */
    long sides();

    /** How many distinct subjects have a tally under this name. */
    long subjects(String name);

    /** The counts under one name, added up. */
    BigInteger total(String name);

    /** Every name that has a tally. */
    List<String> names();

    /** The tallies under one name, in key order. Loads every subject, so it suits thousands and not millions. */
    List<Tally> tallies(String name);

    /** For each shape among the {@link Shaped} stoppers under one name, the number of positions of each member. */
    default Collection<List<Integer>> positionsByShape(String name) {
        Map<Integer, List<Integer>> shapes = new HashMap<>();
        for (Tally tally : tallies(name)) {
            if (tally.subject() instanceof Shaped shaped) {
                shapes.computeIfAbsent(workspace().shapeIndex().number(shaped.stopper()), unused -> new ArrayList<>())
                        .add(workspace().values().positions(shaped.stopper()).orElseThrow());
            }
        }
        return shapes.values();
    }
}
