#pragma once

#include "common/settings.h"
#include "workstore.h"

#include <QWidget>

namespace snake {

/// The strip that says what is wrong with the saved work, and offers another place to save it.
class SaveNotice : public QWidget
{
    Q_OBJECT

public:
    SaveNotice(WorkStore &store, Settings &settings);

    /// Asks for a folder that holds work, or is to.
    void chooseFolder();

signals:
    /// The open work now includes what was in the new place.
    void workMoved();

private:
    void moveTo(const QString &folder);

    WorkStore &m_store;
    Settings &m_settings;
};

} // namespace snake
