package org.cgtdb.shell;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.cgtdb.shell.command.BenchmarkCommand;
import org.cgtdb.shell.command.HelpCommand;
import org.cgtdb.shell.command.ReportCommand;
import org.cgtdb.shell.command.SetCommand;
import org.cgtdb.shell.command.SourceCommand;
import org.cgtdb.shell.command.TourCommand;
import org.cgtdb.shell.command.board.GrundyCommand;
import org.cgtdb.shell.command.board.MoveCommand;
import org.cgtdb.shell.command.board.PriceCommand;
import org.cgtdb.shell.command.board.SmallestCommand;
import org.cgtdb.shell.command.company.ClassesCommand;
import org.cgtdb.shell.command.company.ClosureCommand;
import org.cgtdb.shell.command.company.CompareCommand;
import org.cgtdb.shell.command.company.GenerateCommand;
import org.cgtdb.shell.command.company.NimProductCommand;
import org.cgtdb.shell.command.company.OrderCommand;
import org.cgtdb.shell.command.company.SeparateCommand;
import org.cgtdb.shell.command.company.TradeCommand;
import org.cgtdb.shell.command.database.CensusDropCommand;
import org.cgtdb.shell.command.database.CensusListCommand;
import org.cgtdb.shell.command.database.CensusResumeCommand;
import org.cgtdb.shell.command.database.CensusRunCommand;
import org.cgtdb.shell.command.database.CensusStatusCommand;
import org.cgtdb.shell.command.database.ExportCommand;
import org.cgtdb.shell.command.database.InfoCommand;
import org.cgtdb.shell.command.database.InitCommand;
import org.cgtdb.shell.command.database.MergeCommand;
import org.cgtdb.shell.command.database.SqlCommand;
import org.cgtdb.shell.command.database.VerifyCommand;
import org.cgtdb.shell.command.draw.DrawBoardCommand;
import org.cgtdb.shell.command.draw.DrawCommand;
import org.cgtdb.shell.command.draw.DrawGameCommand;
import org.cgtdb.shell.command.draw.DrawHasseCommand;
import org.cgtdb.shell.command.draw.DrawSidesCommand;
import org.cgtdb.shell.command.draw.DrawThermographCommand;
import org.cgtdb.shell.command.draw.DrawTradeCommand;
import org.cgtdb.shell.command.game.ExplainCommand;
import org.cgtdb.shell.command.game.FindCommand;
import org.cgtdb.shell.command.game.LetCommand;
import org.cgtdb.shell.command.game.NamesCommand;
import org.cgtdb.shell.command.game.ShowCommand;
import org.cgtdb.shell.command.game.UnletCommand;
import org.cgtdb.shell.command.loopy.SidesCommand;
import org.cgtdb.shell.command.loopy.WritesCommand;
import org.cgtdb.shell.command.mirror.FibresCommand;
import org.cgtdb.shell.command.mirror.MirrorCommand;
import org.cgtdb.shell.internal.command.board.MovesCommand;
import org.cgtdb.shell.internal.command.board.WinsCommand;
import org.cgtdb.shell.internal.command.cases.CheckCommand;
import org.cgtdb.shell.internal.command.cases.TableCommand;
import org.cgtdb.shell.internal.command.database.RepairCommand;
import org.cgtdb.shell.internal.command.misere.DrawQuotientCommand;
import org.cgtdb.shell.internal.command.misere.QuotientCommand;
import org.cgtdb.shell.internal.command.notebook.CiteCommand;
import org.cgtdb.shell.internal.command.notebook.NoteCommand;
import org.cgtdb.shell.internal.command.notebook.NotesCommand;
import org.cgtdb.shell.internal.command.rules.RulesAddCommand;
import org.cgtdb.shell.internal.command.rules.RulesListCommand;
import org.cgtdb.shell.internal.command.rules.RulesShowCommand;

/** Every command, in the order of the help page. */
public final class Commands {
    public static final List<Command> ALL = List.of(
            new ShowCommand(),
            new CompareCommand(),
            new TableCommand(),
            new CheckCommand(),
            // loopy sides
            new WritesCommand(),
            new SidesCommand(),

            // companies
            new ClassesCommand(),
            new SeparateCommand(),
            new ClosureCommand(),
            new GenerateCommand(),
            new OrderCommand(),
            new NimProductCommand(),
            new TradeCommand(),

            // misère play
            new QuotientCommand(),

            // the mirror map, and search
            new FindCommand(),
            new ExplainCommand(),
            new MirrorCommand(),
            new FibresCommand(),

            // boards and pictures
            new MoveCommand(),
            new MovesCommand(),
            new WinsCommand(),
            new PriceCommand(),
            new SmallestCommand(),
            new GrundyCommand(),
            new RulesAddCommand(),
            new RulesListCommand(),
            new RulesShowCommand(),
            new DrawCommand(),
            new DrawGameCommand(),
            new DrawThermographCommand(),
            new DrawHasseCommand(),
            new DrawBoardCommand(),
            new DrawTradeCommand(),
            new DrawSidesCommand(),
            new DrawQuotientCommand(),
            new ReportCommand(),
            new SqlCommand(),
            new CensusListCommand(),
            new CensusRunCommand(),
            new CensusStatusCommand(),
            new CensusResumeCommand(),
            new CensusDropCommand(),
            new LetCommand(),
            new UnletCommand(),
            new NamesCommand(),
            new NoteCommand(),
            new NotesCommand(),
            new CiteCommand(),
            new InitCommand(),
            new ExportCommand(),
            new MergeCommand(),
            new VerifyCommand(),
            new RepairCommand(),
            new InfoCommand(),
            new BenchmarkCommand(),
            new SourceCommand(),
            new SetCommand(),
            new TourCommand(),
            new HelpCommand());

    private static final Map<String, Command> BY_NAME =
            ALL.stream().collect(Collectors.toMap(command -> command.syntax().name(), command -> command));

    private Commands() {}

    public static Optional<Command> named(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }

    /** The command that the first word or two name. */
    public static Optional<Command> find(List<String> words) {
        Optional<Command> twoWords = words.size() > 1 ? named(words.get(0) + " " + words.get(1)) : Optional.empty();
        return twoWords.or(() -> words.stream().findFirst().flatMap(Commands::named));
    }

    /** The commands whose name is this word, or starts with it. */
    public static List<Syntax> startingWith(String word) {
        return ALL.stream()
                .map(Command::syntax)
                .filter(syntax -> (syntax.name() + " ").startsWith(word + " "))
                .toList();
    }
}
