#pragma once

#include <QHash>
#include <QString>

namespace snake {

/// The line on which each value of a JSON text begins; Qt's parser does not keep that.
class JsonLines
{
public:
    JsonLines() = default;
    /// The text must be valid JSON.
    explicit JsonLines(const QString &json);

    /// For a path such as `steps/2/kind`. If it is missing, the line of what should hold it.
    [[nodiscard]] int of(QString path) const;

private:
    QHash<QString, int> m_lines;
};

} // namespace snake
