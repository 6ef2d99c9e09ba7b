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

    /// Asks for a folder that holds work, and says what comes of it.
    void findWork();

signals:
    /// The open work now includes what was in the new place.
    void workMoved();

private:
    bool chooseFolder();
    void moveTo(const QString &folder);

    WorkStore &m_store;
    Settings &m_settings;
};

} // namespace snake
