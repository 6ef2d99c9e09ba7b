#pragma once

#include "support.h"

namespace support {

/// What one of Poppler's tools, such as `pdfinfo`, prints.
inline QString poppler(const QString &tool, const QStringList &arguments)
{
    return runTool(tool, arguments).out;
}

/// The text of each page, in the order in which it was written.
inline QStringList pdfPages(const QString &path)
{
    return poppler("pdftotext", {"-raw", path, "-"}).split('\f', Qt::SkipEmptyParts);
}

} // namespace support
