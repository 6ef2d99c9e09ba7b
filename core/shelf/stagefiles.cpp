#include "stagefiles.h"

#include "systemfiles.h"
#include "textfile.h"
#include "textlimits.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

namespace snake {
namespace {

/// The context of this file's translations.
struct StageWriting
{
    Q_DECLARE_TR_FUNCTIONS(StageWriting)
};

/// A line that would begin a step or a section gets a space before it.
QString paragraphsOf(const QString &markdown)
{
    static const QRegularExpression heading(R"(^(?=#{1,3}\s))",
                                            QRegularExpression::MultilineOption);
    QString text = markdown.trimmed();
    return text.isEmpty() ? text : text.replace(heading, " ") + "\n\n";
}

QString sourceOfStep(const StepText &text)
{
    QString source =
        "## " + text.title.simplified() + " {#" + text.id + "}\n\n" + paragraphsOf(text.markdown);
    for (const Section &section : text.sections)
        source += "### {#" + section.key + "}\n\n" + paragraphsOf(section.markdown);
    return source;
}

/// Each is followed by an empty line, except the last.
QString joinedPieces(const QStringList &sources)
{
    QString whole;
    for (const QString &source : sources) {
        while (!whole.isEmpty() && !whole.endsWith("\n\n"))
            whole += '\n';
        whole += source;
    }
    return whole.trimmed() + '\n';
}

} // namespace

StageFiles::Pieces StageFiles::Pieces::of(const LessonText &text)
{
    const QStringList lines = text.source.split('\n');
    Pieces pieces{.ids = {QString()}};
    int from = 0;
    for (const StepText &step : text.steps) {
        pieces.ids << step.id;
        pieces.sources << lines.mid(from, step.line - 1 - from).join('\n');
        from = step.line - 1;
    }
    pieces.sources << lines.mid(from).join('\n');
    return pieces;
}

Result<StageFiles> StageFiles::read(const Course &course, Place place)
{
    StageFiles files;
    files.m_stage = course.stages[place.stage];
    const Result<QJsonObject> json = readCourseJson(files.m_stage.folder + "/stage.json");
    if (!json)
        return json.error();
    const Step &step = course.step(place);
    files.m_id = step.id;
    files.m_json = *json;
    files.m_listName = step.jsonPath.section('/', 0, 0);
    files.m_list = (*json)[files.m_listName].toArray();
    files.m_index = step.jsonPath.section('/', 1).toInt();
    files.m_entry = files.m_list.at(files.m_index).toObject();
    if (files.m_entry.value("id") != step.id)
        return Error{StageWriting::tr("The course has been changed elsewhere meanwhile.")};
    for (const auto &[language, text] : files.m_stage.texts.asKeyValueRange()) {
        files.m_pieces[language] = Pieces::of(text);
        files.m_texts[language] = text.step(step.id);
        files.m_texts[language].id = step.id;
    }
    return files;
}

bool StageFiles::isNamedElsewhere(const QString &name) const
{
    for (const char *list : {"steps", "extras"}) {
        for (const QJsonValue entry : m_json[list].toArray()) {
            if (entry["start"] == name || (entry["program"] == name && entry["id"] != m_id))
                return true;
        }
    }
    return false;
}

QString StageFiles::freeProgramName(const QString &id) const
{
    const QString ending = '.' + QFileInfo(m_entry["program"].toString()).suffix();
    QString name = id + ending;
    for (int count = 2; QFileInfo::exists(m_stage.folder + '/' + name); ++count)
        name = id + '-' + QString::number(count) + ending;
    return name;
}

void StageFiles::amend(qsizetype index, const std::function<void(QJsonObject &)> &edit)
{
    if (index == m_index) {
        edit(m_entry);
        return;
    }
    QJsonObject entry = m_list.at(index).toObject();
    edit(entry);
    m_list[index] = entry;
}

void StageFiles::setProgram(const QString &program)
{
    if (isNamedElsewhere(m_entry["program"].toString()))
        m_entry["program"] = freeProgramName("program");
    m_programs[m_stage.folder + '/' + m_entry["program"].toString()] = program.toUtf8();
}

void StageFiles::add(QJsonObject entry, const StepText &text, const QString &program)
{
    const QString name = freeProgramName(text.id);
    entry["id"] = text.id;
    entry["program"] = name;
    m_programs[m_stage.folder + '/' + name] = program.toUtf8();
    m_list.insert(m_index + 1, entry);
    for (Pieces &pieces : m_pieces) {
        const qsizetype own = pieces.ids.indexOf(m_id);
        const qsizetype at = own < 0 ? pieces.ids.size() : own + 1;
        pieces.ids.insert(at, text.id);
        pieces.sources.insert(at, sourceOfStep(text));
    }
}

void StageFiles::swap(int by)
{
    const QJsonObject other = m_list.at(m_index + by).toObject();
    m_list[m_index] = other;
    m_index += by;
    for (Pieces &pieces : m_pieces) {
        const qsizetype from = pieces.ids.indexOf(m_id);
        const qsizetype to = pieces.ids.indexOf(other["id"].toString());
        if (from >= 0 && to >= 0) {
            pieces.ids.swapItemsAt(from, to);
            pieces.sources.swapItemsAt(from, to);
        }
    }
}

void StageFiles::remove()
{
    if (const QString name = m_entry["program"].toString(); !isNamedElsewhere(name))
        m_programs[m_stage.folder + '/' + name] = std::nullopt;
    m_list.removeAt(std::exchange(m_index, -1));
    m_texts.clear();
    for (Pieces &pieces : m_pieces) {
        if (const qsizetype at = pieces.ids.indexOf(m_id); at >= 0) {
            pieces.ids.removeAt(at);
            pieces.sources.removeAt(at);
        }
    }
}

Result<FileStates> StageFiles::changes() const
{
    FileStates states = m_programs;
    for (const auto &[language, before] : m_stage.texts.asKeyValueRange()) {
        Pieces pieces = m_pieces[language];
        StepText was = before.step(m_id);
        was.id = m_id;
        if (const QString source = sourceOfStep(m_texts.value(language, was));
            source != sourceOfStep(was)) {
            if (const qsizetype at = pieces.ids.indexOf(m_id); at >= 0)
                pieces.sources[at] = source;
            else
                pieces.sources << source;
        }
        if (pieces.sources == Pieces::of(before).sources)
            continue;
        const QString markdown = joinedPieces(pieces.sources);
        if (const auto oversized = findOversized(LessonText::parse(before.file, markdown)))
            return Error{oversized->message};
        states[before.file] = markdown.toUtf8();
    }
    QJsonArray list = m_list;
    if (m_index >= 0)
        list[m_index] = m_entry;
    QJsonObject json = m_json;
    json[m_listName] = list;
    if (json != m_json)
        states[m_stage.folder + "/stage.json"] = QJsonDocument(json).toJson();
    for (const std::optional<QByteArray> &bytes : std::as_const(states)) {
        if (bytes && bytes->size() > largestCourseFile)
            return Error{StageWriting::tr("This is too long to be saved in a course.")};
    }
    return states;
}

Result<QJsonObject> readCourseJson(const QString &path)
{
    const auto text = readTextFile(path, largestCourseFile);
    if (!text)
        return Error{text.error().message};
    const QJsonDocument document = QJsonDocument::fromJson(text->toUtf8());
    if (!document.isObject())
        return Error{StageWriting::tr("The course has been changed elsewhere meanwhile.")};
    return document.object();
}

FileStates presentStates(const QStringList &paths)
{
    FileStates states;
    for (const QString &path : paths) {
        const auto bytes = readFile(path, largestCourseFile);
        states[path] = bytes ? std::optional(*bytes) : std::nullopt;
    }
    return states;
}

std::optional<Error> writeStates(const FileStates &states)
{
    QList<FileContent> files;
    for (const auto &[path, bytes] : states.asKeyValueRange()) {
        if (bytes)
            files << FileContent{path, *bytes};
    }
    if (auto error = replaceFiles(files, Sharing::None))
        return error;
    for (const auto &[path, bytes] : states.asKeyValueRange()) {
        if (!bytes)
            deleteFile(path);
    }
    return std::nullopt;
}

} // namespace snake
