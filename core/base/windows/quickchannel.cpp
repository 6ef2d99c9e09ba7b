#include "mailbox.h"
#include "systemprocess.h"

#include <QProcess>

namespace snake {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// The parent's side of a `Mailbox`. What is written goes out when an answer is awaited.
class MailboxChannel : public QIODevice
{
public:
    explicit MailboxChannel(QProcess &process) : m_process(process)
    {
        const Handle child(OpenProcess(PROCESS_DUP_HANDLE, FALSE, process.processId()),
                           CloseHandle);
        QByteArray offer(Mailbox::offer.data(), Mailbox::offer.size());
        for (const Handle *own : {&m_memory, &m_childsTurn, &m_ownTurn}) {
            HANDLE theirs = nullptr;
            if (!m_box
                || !DuplicateHandle(GetCurrentProcess(), own->get(), child.get(), &theirs, 0, FALSE,
                                    DUPLICATE_SAME_ACCESS))
                return;
            offer += QByteArray::number(quintptr(theirs)) + ' ';
        }
        process.write(offer + '\n');
        QIODevice::open(ReadWrite | Unbuffered);
    }

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override { return m_incoming.size(); }
    [[nodiscard]] bool canReadLine() const override { return m_hasLine; }

    bool waitForReadyRead(int ms) override
    {
        if (m_hasTurn)
            m_outgoing.remove(0, qsizetype(m_box->put(QByteArrayView(m_outgoing))));
        m_hasTurn = m_hasTurn ? m_end.pass(ms) : m_end.await(ms);
        // A child's last words come through its pipe.
        if (!m_hasTurn)
            m_process.waitForFinished(0);
        const QByteArray news =
            m_hasTurn ? QByteArrayView(m_box->content()).toByteArray() : m_process.readAll();
        m_incoming += news;
        m_hasLine = m_hasLine || news.contains('\n');
        return !news.isEmpty();
    }

protected:
    qint64 writeData(const char *bytes, qint64 size) override
    {
        m_outgoing.append(bytes, size);
        return size;
    }
    qint64 readData(char *bytes, qint64 room) override
    {
        const qint64 size = std::min(room, m_incoming.size());
        std::copy_n(m_incoming.constData(), size, bytes);
        m_hasLine = m_incoming.remove(0, size).contains('\n');
        return size;
    }
    qint64 readLineData(char *bytes, qint64 room) override
    {
        const qsizetype end = m_incoming.first(std::min(room, m_incoming.size())).indexOf('\n');
        return readData(bytes, end < 0 ? room : end + 1);
    }

private:
    QProcess &m_process;
    const Handle m_memory{CreateFileMappingW(INVALID_HANDLE_VALUE, nullptr, PAGE_READWRITE, 0,
                                             sizeof(Mailbox), nullptr),
                          CloseHandle};
    const Handle m_childsTurn{CreateEventW(nullptr, FALSE, FALSE, nullptr), CloseHandle};
    const Handle m_ownTurn{CreateEventW(nullptr, FALSE, FALSE, nullptr), CloseHandle};
    const std::unique_ptr<Mailbox, decltype(&UnmapViewOfFile)> m_box{
        static_cast<Mailbox *>(MapViewOfFile(m_memory.get(), FILE_MAP_WRITE, 0, 0, 0)),
        UnmapViewOfFile};
    MailboxEnd m_end{m_box.get(), MailboxEnd::Parent, m_ownTurn.get(), m_childsTurn.get()};
    bool m_hasTurn = true;
    bool m_hasLine = false;
    QByteArray m_incoming;
    QByteArray m_outgoing;
};

} // namespace

std::unique_ptr<QIODevice> openQuickChannel(QProcess &process)
{
    auto channel = std::make_unique<MailboxChannel>(process);
    return channel->isOpen() ? std::move(channel) : nullptr;
}

} // namespace snake
