#include "language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace snake {

const QList<Language> &languages()
{
    static const QList<Language> all{
        {"en", "English", "", "windows-1252"},
        {"nb", "Norsk", "æøåé", "windows-1252"},
        {"pl", "Polski", "ąćęłńóśźż", "windows-1250"},
        {"sv", "Svenska", "åäöé", "windows-1252"},
        {"de", "Deutsch", "äöüß", "windows-1252"},
        {"lv", "Latviešu", "āčēģīķļņšūž", "windows-1257"},
    };
    return all;
}

QStringList languageIds()
{
    QStringList ids;
    for (const Language &language : languages())
        ids << language.id;
    return ids;
}

QString languageFor(const QStringList &localeNames)
{
    for (QString name : localeNames) {
        name = name.replace('_', '-').section('-', 0, 0).section('.', 0, 0).toLower();
        if (name == "no" || name == "nn")
            return "nb";
        if (languageIds().contains(name))
            return name;
    }
    return "en";
}

void setLanguage(const QString &id)
{
    // Set first: installing a translator tells the widgets, which then ask for the language.
    QLocale::setDefault(QLocale(id == "en" ? "en_GB" : id));

    auto *application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    const QString qtFolder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    for (const QString &file : {qtFolder + "/qtbase_" + id, ":/translations/snake-school_" + id}) {
        auto *translator = new QTranslator(application);
        if (translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

QString currentLanguage()
{
    return languageFor({QLocale().name()});
}

} // namespace snake
