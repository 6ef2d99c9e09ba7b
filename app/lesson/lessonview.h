#pragma once

#include <QTextBrowser>

namespace snake {

/// Shows a lesson's Markdown. It shows no HTML, follows no link, and loads pictures only from the
/// stage's own folder.
class LessonView : public QTextBrowser
{
    Q_OBJECT

public:
    LessonView();

    /// Takes effect on the next page.
    void setZoom(int steps);
    void startPage(const QString &folder, const QString &title);
    void addText(const QString &markdown);
    void addBox(const QString &heading, const QString &markdown, const QColor &colour);

    QVariant loadResource(int type, const QUrl &name) override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitPictures();

    QString m_folder;
};

} // namespace snake
