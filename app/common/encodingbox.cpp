#include "common/encodingbox.h"

#include "common/widgets.h"
#include "language.h"

namespace snake {

EncodingBox::EncodingBox()
{
    setObjectName("encoding");
    setRole(this, "choice");
    setPlaceholderText(tr("The file’s letters"));
    setAccessibleName(placeholderText());
    setToolTip(tr("If some letters look wrong, try another choice here."));
    // Languages share code pages, and the first that has one is shown for it.
    for (const Language &language : languages()) {
        if (!language.letters.isEmpty())
            insertItem(language.id == currentLanguage() ? 0 : count(),
                       language.nativeName + ": " + language.letters,
                       QByteArray(language.codePage));
    }
    addItem("Unicode (UTF-8)", QByteArray("UTF-8"));
    // Excel's two other kinds of CSV.
    addItem("Macintosh", QByteArray("macintosh"));
    addItem("MS-DOS", QByteArray("IBM850"));
}

void EncodingBox::setEncoding(const QByteArray &encoding)
{
    if (!encoding.isEmpty() && findData(encoding) < 0)
        addItem("Unicode (" + encoding + ')', encoding);
    setCurrentIndex(findData(encoding));
}

} // namespace snake
