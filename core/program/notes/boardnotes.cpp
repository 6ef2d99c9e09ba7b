#include "boardnotes.h"

namespace snake {

const BoardNotes &boardNotes()
{
    static const BoardNotes all = [] {
        BoardNotes notes;
        for (const auto table : {scriptNotes, pageNotes, mediaNotes, microbitNotes, sketchNotes})
            notes.merge(table());
        return notes;
    }();
    return all;
}

Diagnostic noted(const QString &id, Span span, const QString &subject, const QString &suggestion)
{
    const auto note = boardNotes().find(id);
    if (note == boardNotes().end())
        return {Problem::Runtime, span};
    return {note->second.problem, span, subject, suggestion, id};
}

QString wordNote(const Diagnostic &diagnostic)
{
    const auto note = boardNotes().find(diagnostic.note);
    return note == boardNotes().end() ? Diagnostic().message() : note->second.words(diagnostic);
}

} // namespace snake
