#include "cli/commandline.h"

#include "cli/commands.h"
#include "common/desktop.h"
#include "language.h"
#include "systemfiles.h"

#include <QApplication>
#include <QLocale>

namespace snake {
namespace {

/// One command: how the help shows it, and what runs it.
struct Command
{
    QString name;
    /// Also the definition of what the command takes.
    QString usage;
    const char *summary;
    ExitStatus (*run)(const Invocation &);

    [[nodiscard]] bool takes(const QString &option) const
    {
        return option == "lang"
               || QString(usage).remove('[').remove(']').split(' ').contains("--" + option);
    }
    [[nodiscard]] bool needsArgument() const { return usage.front().isUpper(); }
    [[nodiscard]] bool takesArgument() const { return usage[1].isUpper(); }
    [[nodiscard]] bool takesMany() const { return usage.section(' ', 0, 0).endsWith("..."); }
    [[nodiscard]] QString synopsis() const
    {
        return ("snake-school " + name + ' ' + usage).simplified();
    }
};

const QList<Command> &commands()
{
    static const QList<Command> all{
        {"", "[--course ID] [--stage ID] [--free] [--data-dir DIR] [--screenshot FILE.png]",
         QT_TRANSLATE_NOOP("CommandLine", "Opens the window, or saves a picture of it."),
         windowCommand},
        {"run", "PROGRAM --board ID [--seconds 10] [--seed 1] [--press MS:KEY]...",
         QT_TRANSLATE_NOOP("CommandLine", "Runs a program and prints its frames, tones and text."),
         runCommand},
        {"check", "PROGRAM --course ID --stage ID [--step ID] [--json]",
         QT_TRANSLATE_NOOP("CommandLine",
                           "Plays a program and says whether it does all that a stage asks."),
         checkCommand},
        {"blocks", "PROGRAM [--json] [--out FILE.png]",
         QT_TRANSLATE_NOOP("CommandLine", "Shows a micro:bit program as blocks."), blocksCommand},
        {"solution", "--course ID --stage ID",
         QT_TRANSLATE_NOOP("CommandLine", "Prints the program of a stage's last step."),
         solutionCommand},
        {"verify", "[COURSE_FOLDER]",
         QT_TRANSLATE_NOOP("CommandLine",
                           "Looks for mistakes in a course, or in the built-in courses."),
         verifyCommand},
        {"report", "CLASS_FOLDER --out FILE.csv [--by-pupil] [--by-family-name]",
         QT_TRANSLATE_NOOP("CommandLine", "Saves a class's results for a spreadsheet."),
         reportCommand},
        {"report", "CLASS_FOLDER --pupil NAME --out FILE.pdf [--course ID]",
         QT_TRANSLATE_NOOP("CommandLine", "Saves one pupil's page, for a parent."),
         pupilReportCommand},
        {"play",
         "--rules ID --autopilot [--level 1] [--players 1] [--seed 1] [--moves 100000] [--json]",
         QT_TRANSLATE_NOOP("CommandLine",
                           "Lets the autopilot play a game, and prints how it went."),
         playCommand},
        {"tournament", "PROGRAM... --course ID [--seed 1] [--data-dir DIR] [--json]",
         QT_TRANSLATE_NOOP("CommandLine", "Plays the autopilot cup, and prints its table."),
         tournamentCommand},
        {"export", "PROGRAM --board ID --out DIR [--single-file] [--force]",
         QT_TRANSLATE_NOOP("CommandLine", "Saves the files that run a program on the real thing."),
         exportCommand},
        {"handout",
         "--course ID [--stage ID] [--plan ID --lesson N] [--teacher] [--blocks] [--data-dir DIR] "
         "--out FILE.pdf",
         QT_TRANSLATE_NOOP("CommandLine", "Saves the pupil's handout or the teacher's guide."),
         handoutCommand},
    };
    return all;
}

void addOptions(QCommandLineParser &parser)
{
    for (const char *name :
         {"board", "course", "data-dir", "lang", "lesson", "level", "moves", "out", "plan",
          "players", "press", "pupil", "rules", "screenshot", "seconds", "seed", "stage", "step"})
        parser.addOption({name, "", "value"});
    for (const char *name : {"autopilot", "blocks", "by-family-name", "by-pupil", "force", "free",
                             "json", "single-file", "teacher", "version"})
        parser.addOption(QCommandLineOption(name));
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
}

QString helpText()
{
    QString text =
        CommandLine::tr("Snake School teaches programming by building Snake in seven stages.")
        + "\n\n";
    for (const Command &command : commands())
        text += command.synopsis() + "\n    " + CommandLine::tr(command.summary) + '\n';
    return text + "snake-school --help | --version\n\n"
           + CommandLine::tr("Stages: %1").arg(stageIds().join(' ')) + '\n'
           + CommandLine::tr("Every command takes %1, with one of: %2")
                 .arg("--lang", languageIds().join(' '))
           + '\n'
           + CommandLine::tr("Exit status: 0 all is well; 1 the program or course has a fault; 2 "
                             "wrong usage, unreadable input or a missing tool.")
           + '\n';
}

/// LC_ALL outranks LANG, but Qt 6.4 turns a locale that it does not know, such as `no`, into C.
QString systemLanguage()
{
    QStringList names = qEnvironmentVariable("LANGUAGE").split(':');
    for (const char *variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (!qEnvironmentVariableIsEmpty(variable)) {
            names << qEnvironmentVariable(variable);
            break;
        }
    }
    return languageFor(names + QLocale::system().uiLanguages());
}

Result<Command> chooseCommand(const QCommandLineParser &parser)
{
    const QStringList words = parser.positionalArguments();
    auto command = std::ranges::find(commands(), words.value(0), &Command::name);
    if (command == commands().end())
        return Error{CommandLine::tr("There is no command “%1”. %2 lists the commands.")
                         .arg(words.first(), "--help")};
    if (command->name == "report" && parser.isSet("pupil"))
        command = std::ranges::find(commands(), &pupilReportCommand, &Command::run);

    const QString usage = '\n' + CommandLine::tr("Usage: %1").arg(command->synopsis());
    for (const QString &option : parser.optionNames()) {
        if (!command->takes(option))
            return Error{CommandLine::tr("This command does not take “%1”.").arg("--" + option)
                         + usage};
    }
    if (!command->takesMany() && words.size() > (command->takesArgument() ? 2 : 1))
        return Error{CommandLine::tr("This command does not take “%1”.").arg(words.last()) + usage};
    if (command->needsArgument() && words.size() < 2)
        return Error{(command->usage.contains("FOLDER")
                          ? CommandLine::tr("This command needs a folder.")
                          : CommandLine::tr("This command needs a file."))
                     + usage};
    return *command;
}

int runChosenCommand(int argc, char *argv[])
{
    QStringList arguments;
    for (int i = 0; i < argc; ++i)
        arguments << QString::fromLocal8Bit(argv[i]);
    QCommandLineParser parser;
    addOptions(parser);
    const bool parsed = parser.parse(arguments);
    const bool wantsWindow = parsed && parser.positionalArguments().isEmpty()
                             && !parser.isSet("help") && !parser.isSet("version");
    // Pages need fonts and playfields, but no screen.
    const bool drawsPages =
        parser.positionalArguments().value(0) == "handout"
        || (parser.positionalArguments().value(0) == "report" && parser.isSet("pupil"))
        || (parser.positionalArguments().value(0) == "blocks" && parser.isSet("out"));
    if (drawsPages) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
    }

    const std::unique_ptr<QCoreApplication> application =
        drawsPages || (wantsWindow && desktop::hasDisplay())
            ? std::make_unique<QApplication>(argc, argv)
            : std::make_unique<QCoreApplication>(argc, argv);
    QCoreApplication::setApplicationName("snake-school");
    QCoreApplication::setApplicationVersion(SNAKE_VERSION);

    const Invocation invocation(parser);
    const auto language = invocation.choice("lang", languageIds());
    setLanguage(language ? *language : systemLanguage());
    if (!parsed) {
        parser.parse(arguments); // Again, now that its complaint can be translated.
        return refuse({parser.errorText()});
    }
    if (parser.isSet("lang") && !language)
        return refuse(language.error());
    if (parser.isSet("help") || parser.isSet("version")) {
        print(parser.isSet("help") ? helpText() : QString("snake-school " SNAKE_VERSION "\n"));
        return Good;
    }
    const auto command = chooseCommand(parser);
    if (!command)
        return refuse(command.error());
    const ExitStatus status = command->run(invocation);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return refuse({CommandLine::tr("The output could not be written. Is the disk full?")});
    return status;
}

} // namespace

int runCommandLine(int argc, char *argv[])
{
    surviveFileSizeLimit();
    desktop::prepareOutput();
    return desktop::finish(runChosenCommand(argc, argv));
}

} // namespace snake
