#pragma once

#include "teacher/prepare/material.h"

namespace snake {

/// What a pupil gets on paper. It has room for answers, and gives none.
class Handout
{
    Q_DECLARE_TR_FUNCTIONS(Handout)

public:
    Handout(Sheet &sheet, const Material &material) : m_sheet(sheet), m_material(material) {}

    [[nodiscard]] static QString name() { return tr("Pupil's handout"); }
    void write(const QList<int> &stages);

private:
    void writeRequirements(int stage);
    void writeStep(Place place);
    void writeExtra(Place place);
    void writeQuestion(const QString &heading, const Question &question, const QImage &grid = {});

    Sheet &m_sheet;
    const Material &m_material;
};

} // namespace snake
