#include "teacher/present/projector.h"

#include "blocks/formswitch.h"
#include "buttonnames.h"
#include "common/theme.h"
#include "editor/codeeditor.h"
#include "inspect/programshow.h"
#include "language.h"
#include "lesson/lessonview.h"
#include "playfield/playfield.h"
#include "pressplan.h"
#include "teacher/present/questionbanner.h"
#include "teacher/present/screens.h"
#include "teacher/present/tallyview.h"

#include <QApplication>
#include <QPainter>

namespace snake {

Projector::Projector(QWidget &desk, Speaker &speaker)
    : m_desk(desk), m_speaker(speaker), m_banner(new QuestionBanner), m_bars(new TallyView),
      m_text(new LessonView)
{
    setObjectName("projector");
    setAttribute(Qt::WA_QuitOnClose, false);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    // However long a question is, the window stays the size of its screen.
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(m_content);
    m_column->setContentsMargins(14, 8, 14, 12);
    m_column->addLayout(makeHeader());
    m_column->addWidget(m_banner);
    m_column->addWidget(m_bars);
    m_column->addWidget(m_text, 1);
    m_text->hide();

    for (const auto signal : {&QGuiApplication::screenAdded, &QGuiApplication::screenRemoved}) {
        connect(qApp, signal, this, [this] {
            // The window manager first moves the windows itself.
            QTimer::singleShot(500, this, [this] {
                if (isVisible())
                    fillOtherScreen(*this, *teacherWindow());
            });
        });
    }
    onLanguage(this, [this] { updateTexts(); });
    onLook(this, [this] { updateSizes(); });
}

Projector::~Projector()
{
    // Hiding sends events and signals, which must come while the members are still whole.
    hide();
    delete m_program;
}

QLayout *Projector::makeHeader()
{
    m_title->setObjectName("slideTitle");
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_title->setWordWrap(true);
    m_runButton = makeButton(
        "run", "play", [] { return tr("Run"); }, "primary");
    connect(m_runButton, &QPushButton::clicked, this, &Projector::restart);
    m_textButton = makeIconButton("showText", "book", [] { return tr("Show the step's text"); });
    m_textButton->setCheckable(true);
    connect(m_textButton, &QToolButton::clicked, this, &Projector::setShowsText);

    m_forms = new FormSwitch;
    connect(m_forms, &FormSwitch::formChosen, this, &Projector::setForm);

    m_header->addWidget(m_title, 1);
    m_header->addWidget(m_runButton);
    m_header->addWidget(m_forms, 0, Qt::AlignVCenter);
    m_header->addWidget(m_textButton);
    const auto add = [&](const char *name, const char *icon, const Text &text, auto action) {
        QToolButton *button = makeIconButton(name, icon, text);
        connect(button, &QToolButton::clicked, this, action);
        m_header->addWidget(button);
    };
    add(
        "editCode", "toolbox", [] { return tr("Edit the code"); }, &Projector::editCode);
    add(
        "restart", "restart", [] { return buttonName("restart"); }, &Projector::restart);
    add(
        "previous", "left", [] { return buttonName("back"); }, &Projector::back);
    add(
        "next", "right", [] { return buttonName("next"); }, &Projector::forward);
    add(
        "end", "close", [] { return tr("Stop presenting"); }, &Projector::close);
    return m_header;
}

void Projector::showProgram(const Board &board, const ProgramFiles &program)
{
    m_returnsToSlides = isVisible() && (!m_showsGuest || m_returnsToSlides);
    m_showsGuest = true;
    useBoard(board.id);
    m_program->open(program.source, program.source);
    m_program->setAssets(program.assets);
    updateTexts();
    open();
}

void Projector::setSlides(const SlideShow &slides)
{
    m_slides = slides;
    if (isVisible() && !m_showsGuest)
        enterSlide(false);
    emit changed();
}

void Projector::showSlides()
{
    if (!m_slides)
        return;
    m_showsGuest = false;
    useBoard(m_slides->course()->board);
    open();
    enterSlide(false);
}

void Projector::open()
{
    if (!isVisible())
        fillOtherScreen(*this, *teacherWindow());
    raise();
    setShowsText(false);
    setBlank(false);
}

void Projector::useBoard(const QString &id)
{
    const Board &board = checkedBoard(id);
    if (m_program && m_program->isFor(board))
        return;
    if (QWidget *focused = focusWidget())
        focused->clearFocus();
    delete m_program;
    m_program = new ProgramShow(board, m_speaker);
    m_heat = new HeatMap(m_program->playfield());
    m_program->setForm(m_form);
    m_forms->setVisible(board.hasBlocks);
    m_column->addWidget(m_program, 1);
    updateSizes();
}

void Projector::focusContent()
{
    if (showsText())
        m_text->setFocus();
    else
        m_program->playfield()->setFocus();
}

void Projector::forward()
{
    if (m_showsGuest && !isBlank() && m_program->isHeld())
        restart();
    else
        turn(1);
}

void Projector::back()
{
    turn(-1);
}

void Projector::turn(int distance)
{
    if (isBlank()) {
        setBlank(false);
    } else if (m_showsGuest) {
        m_returnsToSlides ? showSlides() : void(close());
    } else if (m_slides) {
        const Place before = m_slides->current().place;
        if (m_slides->move(distance) && isVisible())
            enterSlide(m_slides->current().place == before);
    }
    emit changed();
}

void Projector::enterSlide(bool sameStep)
{
    if (!m_slides)
        return;
    const Course &course = *m_slides->course();
    const Slide slide = m_slides->current();
    const Step &step = course.step(slide.place);
    const std::optional<Question> question = m_slides->question();
    const bool asksForPicture = question && question->choices.isEmpty();
    useBoard(course.board);
    updateTexts();
    setShowsText(false);
    m_column->activate(); // The code scrolls within the room that the banner leaves it.
    const bool wasAsking = sameStep && m_program->isHeld();
    if (!sameStep)
        m_program->open(course.programBefore(slide.place), step.program);

    if (slide.kind == Slide::Kind::Prediction) {
        m_program->hold(PredictionScene::of(course, slide.place));
        if (asksForPicture)
            m_program->takeGuess();
    } else if (wasAsking && (asksForPicture || predictionPlan(step).length > 0)) {
        m_program->runPrediction(step);
    } else if (m_program->isHeld()) {
        m_program->run();
    }
}

void Projector::restart()
{
    if (!isVisible())
        return;
    setBlank(false);
    setShowsText(false);
    if (!m_showsGuest && m_program->isHeld())
        turn(1);
    else
        m_program->run();
    updateTexts();
}

void Projector::zoom(int steps)
{
    m_zoom = std::clamp(m_zoom + steps, -3, 12);
    updateSizes();
}

void Projector::setTally(const std::optional<Tally> &tally)
{
    const bool hadOne = std::exchange(m_tally, tally).has_value();
    if (hadOne != tally.has_value())
        updateTexts();
    else
        showTally();
}

void Projector::showTally()
{
    const std::optional<Question> question = m_slides ? m_slides->question() : std::nullopt;
    const bool shows = m_tally && question && !m_showsGuest && !showsText();
    m_bars->setVisible(shows);
    if (m_heat)
        m_heat->present(shows ? *m_tally : Tally());
    if (!shows)
        return;
    const Slide::Kind kind = m_slides->current().kind;
    m_bars->present(*m_tally, *question, kind == Slide::Kind::Run || kind == Slide::Kind::Answer);
}

void Projector::addToHeader(QWidget *widget)
{
    m_header->insertWidget(1, widget);
}

QString Projector::program() const
{
    return showsSlides() && m_program ? m_program->editor()->code() : QString();
}

void Projector::setForm(CodeForm form)
{
    m_form = form;
    m_forms->setForm(form);
    if (m_program) {
        m_program->setForm(form);
        updateTexts();
    }
    emit changed();
}

void Projector::setBlank(bool blank)
{
    m_content->setVisible(!blank);
    setCursor(blank ? Qt::BlankCursor : Qt::ArrowCursor);
    if (!blank && m_program)
        focusContent();
    update();
    emit changed();
}

void Projector::setShowsText(bool shows)
{
    if (!m_program)
        return;
    shows = shows && !m_showsGuest;
    m_textButton->setChecked(shows);
    m_program->setVisible(!shows);
    m_text->setVisible(shows);
    focusContent();
    updateTexts();
    emit changed();
}

bool Projector::playsWith(const QString &key) const
{
    return m_program && m_program->isPlaying() && m_program->playfield()->steersWith(key);
}

void Projector::play(QKeyEvent *event)
{
    if (m_program && m_program->isVisible())
        QCoreApplication::sendEvent(m_program->playfield(), event);
}

void Projector::editCode()
{
    if (!isVisible())
        return;
    open();
    activateWindow();
    m_program->edit();
}

void Projector::updateTexts()
{
    setWindowTitle(tr("Projector"));
    m_text->setAccessibleName(tr("Lesson"));
    m_runButton->setVisible(m_showsGuest && m_program->isHeld());
    m_textButton->setVisible(!m_showsGuest);
    showTally();
    if (m_showsGuest || !m_slides) {
        m_title->setText(tr("A program from the class"));
        m_banner->hide();
        return;
    }
    const Course &course = *m_slides->course();
    const Place place = m_slides->current().place;
    const Stage &stage = course.stages[place.stage];
    const CodeForm form = checkedBoard(course.board).hasBlocks ? m_form : CodeForm::Text;
    const StepText step = course.stepText(place, currentLanguage()).in(form);
    m_title->setText(QString("%1.%2  ").arg(place.stage + 1).arg(place.step + 1) + step.title);
    if (!showsText()) {
        m_banner->present(*m_slides, !m_tally);
        return;
    }
    m_banner->hide();
    m_text->showBlocksOf(form == CodeForm::Blocks ? std::optional(course.step(place).program)
                                                  : std::nullopt);
    m_text->startPage(stage.folder, stage.texts.in(currentLanguage()).title);
    m_text->addText(step.markdown);
    for (const QString &markdown : step.all("task"))
        m_text->addBox(tr("Your task"), markdown, theme::sky);
}

void Projector::updateSizes()
{
    // About 45 characters a line: 20 pixels at 1024x768, and 32 at 1920x1080.
    const int steps = (std::min(height() / 33, width() / 50) - 14) / 2 + m_zoom;
    const int pixels = 14 + 2 * std::max(steps, 0);
    m_title->setFont(theme::headingFont(std::max(height() / 22, 12)));
    // A font that is set directly is lost when the label changes its role.
    m_banner->setStyleSheet(QString("font-size: %1px").arg(pixels + 4));
    m_bars->setPixels(pixels + 2);
    m_text->setZoom(steps + 1);
    if (m_program)
        m_program->setZoom(steps);
    updateTexts();
}

void Projector::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).fillRect(rect(), isBlank() ? QColor(Qt::black) : theme::paper);
}

void Projector::resizeEvent(QResizeEvent * /*event*/)
{
    updateSizes();
}

void Projector::mousePressEvent(QMouseEvent * /*event*/)
{
    if (isBlank())
        setBlank(false);
}

void Projector::closeEvent(QCloseEvent * /*event*/)
{
    if (m_program)
        m_program->hold();
    m_showsGuest = false;
    hide();
    setBlank(false);
    teacherWindow()->activateWindow();
}

} // namespace snake
