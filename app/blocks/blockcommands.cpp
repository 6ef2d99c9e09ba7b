#include "blocks/blockcommands.h"

#include "blocks/blockhand.h"
#include "blocks/blockinput.h"
#include "blocks/blockview.h"
#include "blocks/fieldeditor.h"
#include "buttonnames.h"
#include "common/widgets.h"
#include "editor/codeview.h"
#include "moves.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>

namespace snake {

using namespace blocks;

BlockCommands::BlockCommands(BlockView &view, BlockHand &hand, ProgramBlocks &program)
    : QObject(&view), m_view(view), m_hand(hand), m_program(program),
      m_input(new BlockInput(view, hand)), m_fields(new FieldEditor(view, program))
{
    connect(m_input, &BlockInput::activated, this, &BlockCommands::activate);
    connect(m_input, &BlockInput::menuWanted, this, &BlockCommands::openMenu);
    connect(m_input, &BlockInput::keyPressed, this, &BlockCommands::takeKey);
    connect(&program, &BlockWork::landed, this, [this](int block) {
        if (!m_view.isVisible())
            return;
        m_view.setCursorSpot({block, m_view.tree()->blocks[block].headRow()});
        // Only once it has been pinned, if it is to be.
        QMetaObject::invokeMethod(
            this, [this] { m_view.reveal(m_view.cursorSpot()); }, Qt::QueuedConnection);
    });
}

void BlockCommands::activate(Spot spot, std::optional<QPointF> point)
{
    const Block &block = m_view.tree()->blocks[spot.block];
    if (spot.part >= 0)
        m_fields->open(spot, point);
    else if (block.kind == "get" || block.isComment())
        m_fields->open(m_view.tree()->spotOf(spot.block, 1), point);
    else if (!point)
        openMenu(spot,
                 m_view.viewport()->mapToGlobal(m_view.mapFromScene(m_view.rectOf(spot).center())));
}

void BlockCommands::copy(Spot spot)
{
    const QString code = codeOf({m_view.tree(), {spot.block}});
    QGuiApplication::clipboard()->setText(code);
    emit copied(code);
}

void BlockCommands::paste()
{
    const QString code = QGuiApplication::clipboard()->text();
    if (const std::optional<Cargo> cargo = m_program.cargoFrom(code)) {
        emit pasted(code);
        m_hand.offer(*cargo);
    }
}

void BlockCommands::undo(bool forward)
{
    CodeDocument &document = m_program.document();
    QTextCursor place(&document);
    if (forward)
        document.redo(&place);
    else
        document.undo(&place);
    document.endTyping();
    m_view.revealLine(place.blockNumber() + 1);
}

void BlockCommands::openMenu(Spot spot, QPoint at)
{
    auto *menu = new QMenu(&m_view);
    menu->setObjectName("blockMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const SharedTree tree = m_view.tree();
    const auto add = [&](const char *name, const QString &text, const QKeySequence &key,
                         const std::function<void()> &act) {
        QAction *action = menu->addAction(text + '\t' + key.toString(QKeySequence::NativeText),
                                          this, [this, tree, act] {
                                              if (m_program.tree() == tree)
                                                  act();
                                          });
        action->setObjectName(name);
        return action;
    };
    if (spot.block > 0) {
        const Block &block = tree->blocks[spot.block];
        const Spot whole{spot.block, spot.row};
        const int line = tree->row(tree->statementRowOf(spot)).line;
        add("duplicate", buttonName("duplicate"), Qt::CTRL | Qt::Key_D,
            [this, spot] { m_program.duplicate(spot.block); });
        add("delete", buttonName("delete"), Qt::Key_Delete,
            [this, spot] { m_input->remove(spot); });
        if (block.shape != Shape::Hat)
            add("move", tr("Move only this block"), Qt::SHIFT | Qt::Key_Space,
                [this, whole] { m_input->move(whole, true); });
        if (block.shape != Shape::Hat && !block.isIdle)
            add("setAside", tr("Set aside"), {}, [this, tree, spot] {
                const int after = int(tree->scripts.indexOf(tree->scriptOf(spot.block))) + 1;
                m_program.drop(Cargo::lifting(tree, spot.block, true), {.index = after});
            });
        add("copy", tr("Copy"), QKeySequence::Copy, [this, spot] { copy(spot); });
        add("cut", tr("Cut"), QKeySequence::Cut, [this, spot] {
            copy(spot);
            m_input->remove(spot);
        });
        if (m_fields->canRename(whole))
            add("rename", tr("Rename"), Qt::Key_F2, [this, whole] { m_fields->rename(whole); });
        if (!block.isIdle && !block.isComment() && line > 0 && m_view.text().allowsBreakpoints()) {
            QAction *stop = add("stopHere", buttonName("stop-here"), Qt::Key_F9,
                                [this, spot] { m_view.toggleStop(spot); });
            stop->setCheckable(true);
            stop->setChecked(m_view.marks().stops.contains(line));
        }
        add("showAsText", tr("Show in the text"), {}, [this, line] { emit textWanted(line); });
        menu->addSeparator();
    }
    add("addBlock", tr("Add a block"), Qt::Key_T, [this] { emit toolboxWanted(); });
    add("paste", tr("Paste"), QKeySequence::Paste, [this] { paste(); });
    add("undo", tr("Undo"), QKeySequence::Undo, [this] {
        undo(false);
    })->setEnabled(m_program.document().isUndoAvailable());
    add("tidy", tr("Tidy up"), {}, [this] { m_view.tidy(); });
    menu->popup(at);
}

void BlockCommands::takeKey(QKeyEvent *key)
{
    const Spot cursor = m_view.cursorSpot();
    const bool isOnBlock = cursor.block > 0;
    const bool isPlain = !isShortcut(*key);
    const bool takesLetters = cursor.part >= 0
                              && QList{Editor::Text, Editor::Name, Editor::Comment}.contains(
                                  m_view.tree()->part(cursor).editor);
    key->accept();
    if (key->matches(QKeySequence::Undo)) {
        undo(false);
    } else if (key->matches(QKeySequence::Redo)
               || key->keyCombination() == (Qt::CTRL | Qt::Key_Y)) {
        undo(true);
    } else if (key->matches(QKeySequence::Paste)) {
        paste();
    } else if (isOnBlock && (key->matches(QKeySequence::Copy) || key->matches(QKeySequence::Cut))) {
        copy(cursor);
        if (key->matches(QKeySequence::Cut))
            m_input->remove(cursor);
    } else if (isOnBlock && key->keyCombination() == (Qt::CTRL | Qt::Key_D)) {
        m_program.duplicate(cursor.block);
    } else if (isOnBlock && key->key() == Qt::Key_F2) {
        m_fields->rename(cursor);
    } else if (isPlain && !key->text().isEmpty() && key->text()[0].isPrint()
               && (key->key() != Qt::Key_T || takesLetters)) {
        key->setAccepted(m_fields->typeOver(cursor, key->text()));
    } else if (isPlain && key->key() == Qt::Key_T) {
        emit toolboxWanted();
    } else {
        key->ignore();
    }
}

} // namespace snake
