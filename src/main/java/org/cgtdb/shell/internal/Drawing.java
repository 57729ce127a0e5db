package org.cgtdb.shell.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.cgtdb.draw.Picture;
import org.cgtdb.draw.PictureFormat;
import org.cgtdb.game.BadInputException;
import org.cgtdb.shell.Arguments;
import org.cgtdb.shell.Option;
import org.cgtdb.shell.Session;
import org.cgtdb.shell.output.Console;
import org.cgtdb.shell.output.Format;

/** What the draw commands share: where a picture goes, and in which format. */
public final class Drawing {
    public static final List<Option> OPTIONS = List.of(
            new Option("to", "FILE", "write the picture here, in the format of the extension: svg, dot, tex or txt"),
            new Option("as", "svg|dot|tikz|text", "the format; without --to, the picture goes to standard output"));

    private Drawing() {}

    /** Prints the picture as it is under every --format, JSON too, as scripts written against 0.1.0 expect. */
    public static void draw(Arguments arguments, Session session, Supplier<Picture> maker) {
        draw(arguments, session, maker, source -> {
            session.console().text(source);
            if (session.console().format() == Format.JSON
                    && session.console().outputFile().isEmpty()) {
                session.note("this picture is printed as it is, not as JSON; --to FILE keeps it off standard output");
            }
        });
    }

    /** As {@link #draw(Arguments, Session, Supplier)}, except that JSON has the picture as a cell. */
    public static void drawAsDocument(Arguments arguments, Session session, Supplier<Picture> maker) {
        draw(arguments, session, maker, source -> Documents.print("picture", source, session));
    }

    /** The options are checked before the picture is made, which may take a census. */
    private static void draw(Arguments arguments, Session session, Supplier<Picture> maker, Consumer<String> printer) {
        Optional<Path> file = arguments.has("to") ? Optional.of(arguments.path("to")) : Optional.empty();
        PictureFormat format = arguments
                .find("as")
                .or(() -> file.or(session.console()::outputFile)
                        .map(path -> String.valueOf(path.getFileName()).replaceFirst(".*\\.", "")))
                .map(PictureFormat::named)
                .orElse(PictureFormat.TEXT);
        Picture picture = maker.get();
        if (!picture.formats().contains(format)) {
            String formats = picture.formats().stream().map(String::valueOf).collect(Collectors.joining(" or "));
            throw new BadInputException("this picture can be drawn as " + formats + ", and not as " + format
                    + "; name a file, as with --to picture.svg");
        }
        String source = picture.render(format).stripTrailing();
        if (file.isEmpty()) {
            printer.accept(source);
            return;
        }
        try (Console.Scope scope = session.console().open(Optional.empty(), file)) {
            session.console().text(source);
            scope.markWhole();
        }
        session.note("wrote " + file.get());
    }
}
