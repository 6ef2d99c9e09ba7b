#include "common/settings.h"
#include "support.h"
#include "workfolder.h"

using namespace support;

class SaveFileTest : public QObject
{
    Q_OBJECT

private slots:
    void whatACrashLeftGoesAtTheNextSave()
    {
        const QTemporaryDir folder;
        const WorkFolder works(folder.path());
        writeBytes(works.load({}).file + ".a1b2c3d4~", "half");
        QVERIFY(works.save({}, {}));
        QCOMPARE(filesUnder(folder.path()).size(), 1);
    }

    void settingsComeBackAsTheyWere()
    {
        const QTemporaryDir folder;
        const QStringList odd{"@Åse, \"B\"", "a\\1\nb;#=", " x ", "\ta0", "李"};
        QByteArray everyByte;
        for (int byte = 0; byte < 256; ++byte)
            everyByte += char(byte);
        for (const QStringList &names : {odd, odd.first(1), QStringList()}) {
            {
                Settings first(folder.path());
                Settings second(folder.path());
                first.setNames(names);
                first.setGeometry(everyByte);
                second.setLook({.zoom = -1, .calm = true});
            }
            const Settings later(folder.path());
            QCOMPARE(later.names(), names);
            QCOMPARE(later.geometry(), everyByte);
            QCOMPARE(later.look(), Look({.zoom = -1, .calm = true}));
        }
    }
};

REGISTER_TEST(SaveFileTest)
#include "savefiletest.moc"
