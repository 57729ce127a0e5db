package org.cgtdb.misere.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cgtdb.misere.Form;

/** Literal forms as numbers, with no keys or outcomes. Equal forms have one number, which is above those of their options. */
final class NumberedForms {
    static final int ZERO = 0;

    private record Options(IntArrayList left, IntArrayList right) {}

    private final List<Options> forms = new ArrayList<>();
    private final Map<Options, Integer> numbers = new HashMap<>();
    private final Map<Form, Integer> given = new HashMap<>();

    NumberedForms() {
        of(Form.ZERO);
    }

    int of(Form form) {
        return Memos.get(given, form, f -> of(numbers(f.leftOptions()), numbers(f.rightOptions())));
    }

    private IntArrayList numbers(List<Form> options) {
        return IntArrayList.toList(options.stream().mapToInt(this::of));
    }

    /** The form {left | right}. An option given twice counts once. */
    int of(IntArrayList left, IntArrayList right) {
        IntArrayList lefts = asSet(left);
        return numbers.computeIfAbsent(new Options(lefts, left.equals(right) ? lefts : asSet(right)), options -> {
            forms.add(options);
            return forms.size() - 1;
        });
    }

    private static IntArrayList asSet(IntArrayList options) {
        int[] sorted = options.toIntArray();
        Arrays.sort(sorted);
        int distinct = 0;
        for (int option : sorted) {
            if (distinct == 0 || option != sorted[distinct - 1]) {
                sorted[distinct++] = option;
            }
        }
        return IntArrayList.wrap(IntArrays.trim(sorted, distinct));
    }

    int size() {
        return forms.size();
    }

    int[] left(int form) {
        return forms.get(form).left().elements();
    }

    int[] right(int form) {
        return forms.get(form).right().elements();
    }

    /** Whether Left's options are Right's. */
    boolean hasOneOptionSet(int form) {
        return Arrays.equals(left(form), right(form));
    }

    /** How many different forms other than 0 play can lead to, the form itself included. */
    int nonzeroPositions(int form) {
        BitSet reached = new BitSet();
        reached.set(form);
        int count = 0;
        for (int position = form; position > ZERO; position = reached.previousSetBit(position - 1)) {
            count++;
            for (int option : left(position)) {
                reached.set(option);
            }
            for (int option : right(position)) {
                reached.set(option);
            }
        }
        return count;
    }
}
