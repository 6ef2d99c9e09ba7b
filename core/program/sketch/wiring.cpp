#include "sketch/wiring.h"

#include "sketch/cpptokens.h"

#include <QRegularExpression>
#include <QSet>

namespace snake::sketch {
namespace {

/// With one space between tokens, and no comments or texts.
QString spacedTokens(const QString &source)
{
    QString spaced;
    for (const Token &token : cppTokens(source)) {
        if (token.kind != Token::Text)
            spaced.append(token.in(source)).append(' ');
    }
    return spaced;
}

/// `btnUp`, `UP_PIN` and `upbutton` each give "up" among their words.
QStringList wordsOfName(QString name)
{
    static const QRegularExpression hump("(?<=[a-z])(?=[A-Z])");
    static const QRegularExpression part("(pin|button|btn|key|switch)");
    static const QRegularExpression separator("[^a-z]+");
    return name.replace(hump, "_").toLower().replace(part, "_\\1_").split(separator);
}

int directionIn(const QStringList &words)
{
    static const QStringList directions{"up", "down", "left", "right"};
    for (int i = 0; i < directions.size(); ++i) {
        if (words.contains(directions[i]))
            return i;
    }
    return -1;
}

std::array<int, 4> findNamedPins(const QString &code)
{
    constexpr int firstAnalogPin = 14;
    static const QRegularExpression use(
        R"(\b(?:digitalRead|digitalPinToInterrupt|pinMode(?= \( \w+ , INPUT)) \( (\w+) )");
    static const QRegularExpression definition(R"((?:\bdefine (\w+)|\b(\w+) =) ([AD]?)(\d\d?) )");
    static const QRegularExpression pinWord("^(pin|button|btn|switch)$");

    QSet<QString> inputs;
    for (const QRegularExpressionMatch &match : use.globalMatch(code))
        inputs << match.captured(1);
    std::array pins{-1, -1, -1, -1};
    for (const QRegularExpressionMatch &match : definition.globalMatch(code)) {
        const QString name = match.captured(1) + match.captured(2);
        const QStringList words = wordsOfName(name);
        const int direction = directionIn(words);
        const bool seemsPin = words.indexOf(pinWord) >= 0 && !words.contains("led")
                              && !words.contains("state")
                              && match.captured(3) + match.captured(4) != "0";
        if (direction >= 0 && (inputs.contains(name) || (seemsPin && pins.at(direction) < 0)))
            pins.at(direction) =
                match.captured(4).toInt() + (match.captured(3) == "A" ? firstAnalogPin : 0);
    }
    return pins;
}

} // namespace

Wiring guessWiring(const QString &source)
{
    static const QRegularExpression seeding(R"(\b(?:randomSeed|srand) \([^;]{0,200};)");
    static const QRegularExpression activeLow(R"(! digitalRead |= = LOW |\bLOW = = |\bFALLING )");
    static const QRegularExpression activeHigh(
        R"(digitalRead \( [^()]{1,60}\) = = HIGH |\bRISING )");

    QString code = spacedTokens(source);
    code.remove(seeding);
    return {findNamedPins(code), code.contains("analogRead ("),
            code.contains(activeHigh) || !code.contains(activeLow)};
}

} // namespace snake::sketch
