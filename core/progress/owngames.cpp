#include "owngames.h"

#include "gamefiles.h"
#include "gamekeys.h"
#include "history.h"

#include <QRegularExpression>

namespace snake {
namespace {

QString shortened(const QString &name, qsizetype longest)
{
    QString text = name.simplified().left(longest);
    if (!text.isEmpty() && text.back().isHighSurrogate())
        text.chop(1);
    return text.trimmed();
}

} // namespace

Error OwnGames::tooNew()
{
    return {tr("This game was made with a newer Snake School, and cannot be used here.")};
}

OwnGame OwnGames::game(const QString &id) const
{
    return OwnGame::in(m_store.work(), id).value_or(OwnGame());
}

QString OwnGames::freeName(const QString &wanted, const QString &except) const
{
    QStringList taken;
    for (const OwnGame &other : all()) {
        if (other.id != except && !other.isBinned)
            taken << other.name;
    }
    static const QRegularExpression numbered(R"( \d{1,3}$)");
    //: The name of a new game, until the pupil gives it one.
    const QString given = wanted.trimmed().isEmpty() ? tr("My game") : wanted;
    QString name = shortened(given, OwnGame::longestName);
    const QString stem = shortened(QString(name).remove(numbered), OwnGame::longestName - 4);
    for (int number = 2; taken.contains(name, Qt::CaseInsensitive); ++number)
        name = stem + ' ' + QString::number(number);
    return name;
}

std::optional<Error> OwnGames::refuseAnother() const
{
    if (all().size() < mostGames)
        return std::nullopt;
    return Error{tr("There is room for %1 games, and you have that many. Delete one from the bin "
                    "first.")
                     .arg(mostGames)};
}

Result<QString> OwnGames::create(const QString &name, const QString &board,
                                 const ProgramFiles &program, CodeForm form)
{
    if (const std::optional<Error> error = refuseAnother())
        return *error;
    return add({gamekey::newId(m_store.work().pupils), freeName(name), board, program.source, form},
               program.assets);
}

Result<QString> OwnGames::copy(const QString &id)
{
    if (const std::optional<Error> error = refuseAnother())
        return *error;
    OwnGame twin = game(id);
    const Result<Assets> assets = allAssets(twin);
    if (!assets)
        return assets.error();
    twin.id = gamekey::newId(m_store.work().pupils);
    twin.name = freeName(twin.name);
    return add(twin, *assets);
}

Result<QString> OwnGames::add(const OwnGame &game, const Assets &assets)
{
    if (const std::optional<Error> error = writeFiles(game.id, assets))
        return *error;
    OwnGame added = game;
    added.time = QDateTime::currentDateTimeUtc();
    for (const auto &[path, bytes] : assets.asKeyValueRange())
        added.files[path] = hashOfFile(bytes);
    m_store.change([&](Work &work) {
        setGameState(work, added.id, {});
        added.writeTo(work);
    });
    return added.id;
}

void OwnGames::edit(const QString &id, const std::function<void(OwnGame &)> &change)
{
    OwnGame changed = game(id);
    if (changed.board.isEmpty())
        return;
    change(changed);
    m_store.change([&](Work &work) { changed.writeTo(work); });
}

void OwnGames::rename(const QString &id, const QString &name)
{
    if (!name.trimmed().isEmpty())
        edit(id, [&](OwnGame &game) { game.name = freeName(name, id); });
}

void OwnGames::setBinned(const QString &id, bool binned)
{
    m_store.change([&](Work &work) { setGameState(work, id, binned ? "bin" : ""); });
    if (!binned)
        rename(id, game(id).name);
}

void OwnGames::erase(const QString &id)
{
    m_store.change([&](Work &work) { setGameState(work, id, "erased"); });
}

void OwnGames::setCode(const QString &id, const QString &code)
{
    const QString old = game(id).code;
    if (code == old)
        return;
    if (losesMostOf(old, code))
        keepCode(id);
    edit(id, [&](OwnGame &game) {
        game.code = code;
        game.time = QDateTime::currentDateTimeUtc();
    });
}

void OwnGames::setForm(const QString &id, CodeForm form)
{
    edit(id, [&](OwnGame &game) { game.form = form; });
}

void OwnGames::setPicture(const QString &id, const QByteArray &png)
{
    edit(id, [&](OwnGame &game) { game.picture = QString::fromLatin1(png.toBase64()); });
}

void OwnGames::keepCode(const QString &id)
{
    const OwnGame kept = game(id);
    m_store.change([&](Work &work) {
        work.keep({gamekey::code(id), Version::Reason::Replaced, {}, kept.time, kept.code});
    });
}

QList<Version> OwnGames::history(const QString &id) const
{
    QList<Version> versions = m_store.work().history;
    versions.removeIf([&](const Version &version) { return version.buffer != gamekey::code(id); });
    std::ranges::reverse(versions);
    return versions;
}

Assets OwnGames::assets(const QString &id) const
{
    return readGameFiles(m_store.places().paths(), id, filesOfGame(m_store.work(), id));
}

Result<Assets> OwnGames::allAssets(const OwnGame &game) const
{
    if (game.board.isEmpty())
        return tooNew();
    const Assets here = assets(game.id);
    if (here.size() == game.files.size())
        return here;
    return Error{tr("Some of the game’s pictures or sounds have not come to this computer yet. "
                    "Try again in a moment.")};
}

/// The store copies them to its other folder when it next saves.
std::optional<Error> OwnGames::writeFiles(const QString &id, const Assets &assets) const
{
    const QString folder = m_store.places().available().path();
    for (const QByteArray &bytes : assets) {
        if (std::optional<Error> error = writeGameFile(folder, id, bytes))
            return error;
    }
    return std::nullopt;
}

std::optional<Error> OwnGames::addAssets(const QString &id, const Assets &assets)
{
    if (assets.isEmpty())
        return std::nullopt;
    const Result<QString> saved = add(game(id), assets);
    return saved ? std::nullopt : std::optional(saved.error());
}

void OwnGames::removeAsset(const QString &id, const QString &path)
{
    edit(id, [&](OwnGame &game) { game.files.remove(path); });
}

std::optional<Error> OwnGames::handIn(const QString &id)
{
    OwnGame given = game(id);
    const Result<Assets> assets = allAssets(given);
    if (!assets)
        return assets.error();
    given.id = gamekey::handedIn(id);
    const Result<QString> saved = add(given, *assets);
    return saved ? std::nullopt : std::optional(saved.error());
}

void OwnGames::takeBack(const QString &id)
{
    erase(gamekey::handedIn(id));
}

std::optional<OwnGame> OwnGames::handedIn(const QString &id) const
{
    return OwnGame::in(m_store.work(), gamekey::handedIn(id));
}

bool OwnGames::isAsHandedIn(const QString &id) const
{
    const OwnGame own = game(id);
    const std::optional<OwnGame> given = handedIn(id);
    return given && given->name == own.name && given->code == own.code && given->files == own.files;
}

} // namespace snake
