#pragma once

#include "board.h"
#include "editablefiles.h"
#include "sound/speaker.h"

#include <QPlainTextEdit>
#include <QStackedWidget>

namespace snake {

class ProgramShow;
class TextEditor;

/// One file of an own course: a text with its preview, or a program with its playfield.
class FileEditor : public QStackedWidget
{
    Q_OBJECT

public:
    explicit FileEditor(Speaker &speaker);

    /// Drops what is unsaved. A file that does not exist yet is empty.
    [[nodiscard]] std::optional<Error> open(const EditableFile &file, const Board &board);
    void forget();
    /// Empty if none is open.
    [[nodiscard]] QString path() const { return m_file.path; }
    [[nodiscard]] bool hasUnsavedText() const;
    /// If another editor has saved the file meanwhile, that version is kept beside it as `NAME~`.
    [[nodiscard]] std::optional<Error> save();
    /// Takes over what another editor has saved, unless there is unsaved text here.
    void followFile();
    void goToLine(int line);

signals:
    void edited();

private:
    [[nodiscard]] Result<QString> readFile() const;
    [[nodiscard]] QPlainTextEdit *editor() const;
    [[nodiscard]] QString text() const;
    void showSavedText();

    Speaker &m_speaker;
    EditableFile m_file;
    QString m_savedText;
    TextEditor *m_text;
    /// Made for each board in turn.
    ProgramShow *m_program = nullptr;
};

} // namespace snake
