#include "print/pagewriter.h"
#include "pdfreader.h"
#include "support.h"

#include <QTextTable>

using namespace support;

class PageWriterTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QStringList pagesOf(QTextDocument &document)
    {
        const QString path = m_folder.filePath("out.pdf");
        return PageWriter(document, "Title").save(path) ? QStringList() : pdfPages(path);
    }

private slots:
    void keepsHeadingsWithTheirText()
    {
        QString markdown;
        for (int part = 0; part < 90; ++part)
            markdown += QString("## Head%1x\n\nBody%1x").arg(part)
                        + QString(" word").repeated(part * 37 % 90) + "\n\n";
        QTextDocument document;
        document.setMarkdown(markdown);
        const QStringList pages = pagesOf(document);
        QVERIFY(pages.size() > 5);
        for (int part = 0; part < 90; ++part) {
            const QStringList holders = pages.filter(QString("Head%1x").arg(part));
            QCOMPARE(holders.size(), 1);
            QCOMPARE(pages.filter(QString("Body%1x").arg(part)), holders);
        }
        QVERIFY(pages[1].contains(QString("Page 2 of %1").arg(pages.size())));
        QVERIFY(poppler("pdfinfo", {m_folder.filePath("out.pdf")}).contains("(A4)"));
    }

    void repeatsATablesHeader()
    {
        QTextDocument document;
        QTextTableFormat format;
        format.setHeaderRowCount(1);
        format.setCellPadding(4);
        QTextTable *table = QTextCursor(&document).insertTable(100, 2, format);
        for (int row = 0; row < table->rows(); ++row)
            table->cellAt(row, 1).firstCursorPosition().insertText(QString("Row%1x").arg(row));
        const QStringList pages = pagesOf(document);
        QVERIFY(pages.size() > 1);
        QCOMPARE(pages.filter("Row0x"), pages);
        for (int row = 1; row < table->rows(); ++row)
            QCOMPARE(pages.filter(QString("Row%1x").arg(row)).size(), 1);
    }

    void cutsAParagraphThatIsTallerThanAPage()
    {
        QTextDocument document("First " + QString("word ").repeated(4000) + "Last");
        const QStringList pages = pagesOf(document);
        QVERIFY(pages.size() > 1);
        QCOMPARE(pages.filter("First"), pages.first(1));
        QCOMPARE(pages.filter("Last"), pages.last(1));
        QVERIFY(pages.join("").count("word") >= 4000);
    }

    void keepsEachLetterSearchable()
    {
        const QString words = "first left action Größe čūska wąż";
        QTextDocument document(words);
        QVERIFY(pagesOf(document).value(0).startsWith(words));
    }

    void startsAPageOnRequest()
    {
        QTextDocument document("One");
        QTextBlockFormat format;
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        QTextCursor cursor = document.rootFrame()->lastCursorPosition();
        cursor.insertBlock(format);
        cursor.insertText("Two");
        const QStringList pages = pagesOf(document);
        QCOMPARE(pages.size(), 2);
        QVERIFY(pages[1].startsWith("Two"));
    }

    void namesAFileThatCannotBeSaved()
    {
        QTextDocument document;
        const Error error = PageWriter(document, "").save(m_folder.path()).value_or(Error());
        QVERIFY(error.message.contains(m_folder.path()));
    }
};

REGISTER_TEST(PageWriterTest)
#include "pagewritertest.moc"
