#include "fuzztarget.h"
#include "support.h"

using namespace support;

class FuzzInputsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyTargetHoldsForItsFirstInputs()
    {
        for (const fuzz::Target &target : fuzz::targets()) {
            const QStringList files = target.seedFiles();
            QVERIFY2(!files.isEmpty(), qPrintable(target.name));
            for (const QString &file : files) {
                try {
                    target.run(readBytes(file));
                } catch (const std::logic_error &broken) {
                    QFAIL(qPrintable(target.name + ", " + file + ": " + broken.what()));
                }
            }
        }
    }
};

REGISTER_TEST(FuzzInputsTest)
#include "fuzzinputstest.moc"
