#include "blockedits.h"
#include "blockprograms.h"
#include "esbuild.h"
#include "makecode.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace support;
using namespace snake::blocks;

/// Random edits, with fixed seeds. SNAKE_BLOCK_WALKS multiplies their number.
class BlockPropertyTest : public QObject
{
    Q_OBJECT

    static int walks(int usual)
    {
        return usual * std::max(qEnvironmentVariableIntValue("SNAKE_BLOCK_WALKS"), 1);
    }

    static QStringList commentsOf(const BlockTree &tree)
    {
        QStringList comments;
        for (const Block &block : tree.blocks) {
            for (const Row &row : block.rows) {
                if (!row.parts.isEmpty() && row.parts[0].editor == Editor::Comment)
                    comments << row.parts[0].text;
            }
        }
        comments.sort();
        return comments;
    }

    /// A sprite that is made a list, or is out of reach, has no block for `move`.
    static QStringList kindsOf(const BlockTree &tree)
    {
        QStringList kinds;
        for (const Name &name : tree.names)
            kinds << name.text + ' ' + name.type;
        return kinds;
    }

    /// What docs/blocks.md lists as ours alone.
    static bool hasBlocksThatMakeCodeLacks(const BlockTree &tree)
    {
        return std::ranges::any_of(tree.blocks, [&](const Block &block) {
            const QString code = tree.text(block.code).section('\n', 0, 0);
            return (block.isIdle && block.shape == Shape::Hat)
                   || (block.kind == "for" && !block.isIdle && !code.contains(" = 0; "));
        });
    }

private slots:
    void theTextAlwaysParses()
    {
        QStringList starts =
            programsUnder({"lessons/microbit", "tests/makecode/programs", "tests/solutions"})
                .values();
        starts.removeIf([](const QString &source) { return !readProgramBlocks(source); });
        for (int copies = 0; copies < 8; ++copies)
            starts << QString()
                   << "let a=[1,2,];let b=a[0];if(b)b++;else if(!b)a.pop();else{b=-b}// c\n"
                      "function f(x:number,/* y */y:string){for(let i=0;i<x;i++)while(b)break}"
                      "f(1,'*/')\n;[1].pop()";
        Esbuild esbuild;
        int edits = 0;
        for (int seed = 0; seed < walks(160); ++seed) {
            QRandomGenerator random(seed);
            SharedTree tree = blocksOf(starts[random.bounded(starts.size())]);
            for (int step = 0; step < 25; ++step) {
                const auto change = fuzz::anyBlockEdit(tree, random);
                if (!change)
                    continue;
                const auto after = readProgramBlocks(change->edit.result);
                const auto fails = [&](const char *why) {
                    return QString("Seed %1: %2 after: %3\n%4")
                        .arg(QString::number(seed), why, change->what.left(200),
                             change->edit.result.mid(
                                 std::max(change->edit.steps.value(0).range.start - 200, 0), 600))
                        .toUtf8();
                };
                QVERIFY2(after, fails("it does not parse"));
                QCOMPARE(textOf(*after), change->edit.result);
                const bool keepsComments =
                    !change->what.startsWith("move ") || commentsOf(*after) == commentsOf(*tree);
                QVERIFY2(keepsComments, fails("a comment is lost"));
                const bool staysColoured = countOf(*tree).grey > 0 || countOf(*after).grey == 0
                                           || kindsOf(*after) != kindsOf(*tree)
                                           || change->what.contains("let ");
                QVERIFY2(staysColoured, fails("a block has turned grey"));
                tree = std::make_shared<BlockTree>(*after);
                ++edits;
            }
            // A second parser, which is stricter. A copy of a grey block keeps its names.
            const auto checked = esbuild.transform(tree->source, {});
            const bool parses = checked || checked.error().problem == Problem::DeclaredTwice;
            QVERIFY2(
                parses,
                qPrintable(parses ? QString()
                                  : checked.error().fullMessage() + '\n'
                                        + tree->source.section('\n', checked.error().span.line - 1)
                                              .left(400)));
        }
        QVERIFY(edits > 2000);
    }

    void makeCodeMakesBlocksOfWhatWasBuilt()
    {
        const QTemporaryDir folder;
        const QList<Place> places = microbitCourse().places();
        MakeCode makeCode;
        // The window tells the pupil of any other.
        const auto isAccepted = [&](const QString &source) {
            const auto outcome = makeCode.review(source);
            return outcome && !outcome->refusal;
        };
        QStringList files;
        for (int seed = 0; seed < walks(17); ++seed) {
            QRandomGenerator random(seed);
            SharedTree tree =
                blocksOf(microbitCourse().step(places[2 * seed % places.size()]).program);
            for (int edits = 0; edits < 5;) {
                const auto change = fuzz::anyBlockEdit(tree, random);
                if (!change || hasBlocksThatMakeCodeLacks(*blocksOf(change->edit.result))
                    || !isAccepted(change->edit.result))
                    continue;
                tree = blocksOf(change->edit.result);
                ++edits;
            }
            files << writeBytes(folder.filePath(QString::number(seed)), tree->source.toUtf8());
        }
        const CommandOutput node =
            runTool("node", QStringList{SOURCE_DIR "/tests/makecode/decompile.mjs"} + files);
        QVERIFY2(node.status == 0, qPrintable(node.errors));
        int accepted = 0;
        QStringList grey;
        for (const QString &line : node.out.split('\n', Qt::SkipEmptyParts)) {
            const QJsonObject answer = QJsonDocument::fromJson(line.toUtf8()).object();
            QVERIFY2(answer["compiles"].toBool() && answer["success"].toBool(),
                     readBytes(answer["file"].toString()));
            ++accepted;
            for (const QJsonValue text : answer["grey"].toArray())
                grey << text.toString().left(120);
        }
        QCOMPARE(grey.join(" | "), QString());
        QCOMPARE(accepted, files.size());
    }
};

REGISTER_TEST(BlockPropertyTest)
#include "blockpropertytest.moc"
