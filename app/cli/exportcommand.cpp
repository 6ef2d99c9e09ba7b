#include "cli/commands.h"
#include "compiler.h"
#include "exporter.h"

#include <QDir>

namespace snake {

ExitStatus exportCommand(const Invocation &invocation)
{
    const auto board = invocation.board();
    if (!board)
        return refuse(board.error());
    const QString folder = invocation.value("out");
    if (folder.isEmpty())
        return refuse({CommandLine::tr("%1 is missing. Name a folder to save in.").arg("--out")});

    const auto source = readProgram(invocation.argument());
    if (!source) {
        printAside(source.error().message);
        return source.error().tooLarge ? Faulty : BadUsage;
    }
    const auto files = exportProgram(*board, *source);
    if (!files) {
        printAside(files.error().message);
        return files.error().isProgramsFault ? Faulty : BadUsage;
    }

    const Overwrite overwrite = invocation.has("force") ? Overwrite::Allowed : Overwrite::Never;
    const QStringList taken = filesInTheWay(*files, folder);
    if (overwrite == Overwrite::Never && !taken.isEmpty()) {
        //: %1 is a list of files, %2 an option of the command.
        return refuse({CommandLine::tr("Already there: %1. Choose another folder, or add %2 to "
                                       "overwrite.")
                           .arg(taken.join(", "), "--force")});
    }
    if (const std::optional<Error> error = writeExport(*files, folder, overwrite))
        return refuse(*error);
    for (const QString &name : files->keys())
        print(QDir(folder).filePath(name) + '\n');
    return Good;
}

} // namespace snake
