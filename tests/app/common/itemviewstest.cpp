#include "sampleclass.h"
#include "windowdriver.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>

using namespace support;

class ItemViewsTest : public QObject
{
    Q_OBJECT

private slots:
    void noRowIsNoData_data()
    {
        QTest::addColumn<int>("pupils");
        QTest::newRow("an empty class") << 0;
        QTest::newRow("a class") << 3;
    }

    void noRowIsNoData()
    {
        QFETCH(int, pupils);
        const SampleClass sample(SampleClass::numberedNames(pupils));
        WindowDriver app;
        app.settings.setClasses({{sample.path(), sample.roster.name}});
        app.click("teacher");
        for (const char *tab : {"tab-present", "tab-assess", "tab-courses", "tab-class"})
            app.click(tab);
        QTRY_VERIFY(!app.label("pupilsHere").isEmpty());
        for (QAbstractItemView *view : app.window.findChildren<QAbstractItemView *>()) {
            const QAbstractItemModelTester tester(view->model());
            QVERIFY(!view->model()->data({}).isValid());
        }
        QApplication::clipboard()->setText("earlier");
        QTest::keyClick(app.find("seats"), Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "earlier");
    }
};

REGISTER_TEST(ItemViewsTest)
#include "itemviewstest.moc"
