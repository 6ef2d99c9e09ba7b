#pragma once

#include "courseloader.h"

#include <QListWidget>

namespace snake {

/// A course's mistakes, each with its file and line. Hidden while there are none.
class MistakeList : public QListWidget
{
    Q_OBJECT

public:
    MistakeList();

    void present(const Findings &findings, const QString &folder);

signals:
    void chosen(const snake::Finding &finding);

private:
    Findings m_findings;
};

} // namespace snake
