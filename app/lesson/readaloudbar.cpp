#include "lesson/readaloudbar.h"

#include "common/theme.h"
#include "language.h"

#include <QBoxLayout>

namespace snake {

ReadAloudBar::ReadAloudBar(const Text &text)
    : m_button(makeButton("readAloud", "sound", [] { return tr("Read aloud"); })),
      m_noVoice(
          makeLabel([] { return tr("This computer has no voice for this language."); }, "note"))
{
    m_button->setCheckable(true);
    m_noVoice->setObjectName("noVoice");
    m_noVoice->setWordWrap(true);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_noVoice);
    layout->addWidget(m_button);
    m_noVoice->hide();

    connect(&m_narrator, &Narrator::speakingChanged, m_button, &QPushButton::setChecked);
    connect(m_button, &QPushButton::clicked, this, [this, text](bool on) {
        stop();
        if (on)
            m_noVoice->setVisible(!m_narrator.say(text(), currentLanguage()));
    });
}

void ReadAloudBar::stop()
{
    m_narrator.stop();
    m_button->setChecked(false);
    m_noVoice->hide();
}

void ReadAloudBar::hideEvent(QHideEvent * /*event*/)
{
    stop();
}

} // namespace snake
