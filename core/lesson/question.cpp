#include "question.h"

#include "buttonnames.h"
#include "language.h"

#include <QCryptographicHash>

namespace snake {

std::optional<Question> Question::in(const StepText &step, Kind kind)
{
    const auto plain = [&](const QString &key) {
        QStringList texts = step.all(key);
        for (QString &text : texts)
            text = plainText(text);
        return texts;
    };
    const QString prefix = kind == Kind::Prediction ? "predict-" : "";
    Question question{.text = plain(key(kind)).value(0),
                      .because = plain(prefix + "because").value(0)};
    if (question.text.isEmpty())
        return std::nullopt;
    for (const QString &text : plain(prefix + "right").mid(0, 1))
        question.choices << Choice{"right", text};
    for (const QString &text : plain(prefix + "wrong"))
        question.choices << Choice{"wrong-" + QString::number(question.choices.size()), text};
    std::ranges::sort(question.choices, {}, [&](const Choice &choice) {
        return QCryptographicHash::hash((prefix + step.id + choice.id).toUtf8(),
                                        QCryptographicHash::Md5);
    });
    return question;
}

Question Question::about(const Course &course, const Requirement &requirement)
{
    StepText text = course.texts.in(currentLanguage()).step(requirement.id);
    text.sections << Section{key(Kind::Review), text.title};
    return in(text, Kind::Review).value_or(Question());
}

QString Question::withGapFilled() const
{
    const auto right = std::ranges::find(choices, "right", &Choice::id);
    return right == choices.end() ? text : QString(text).replace("___", right->text);
}

} // namespace snake
