#include "examination.h"
#include "ownrules.h"
#include "smallsnake.h"

using namespace support;

class ExaminationTest : public QObject
{
    Q_OBJECT

    static Habits habitsOf(SmallSnake snake, const Step &step = {})
    {
        Examination exam(snake.compiler, snake.sandbox, snake.program, *ruleSetCalled("microbit"),
                         step);
        exam.learnSteering();
        return exam.habits();
    }

private slots:
    void learnsThePaceAndTheSnake()
    {
        const Habits habits =
            habitsOf(SmallSnake({"[2, 2]", "[2, 2, 2]", "[2, 3]", "[2, 3, 4]", "500", "300"}));
        QCOMPARE(habits.firstInterval, 300);
        QCOMPARE(habits.rules.length, 3);
        QCOMPARE(habits.lag, 0);
    }

    void learnsThatAPressShowsAMoveLate()
    {
        const QStringList edits{"basic.pause(500); move()", "move(); basic.pause(500)"};
        QCOMPARE(habitsOf(SmallSnake(edits)).lag, 1);
    }

    void learnsThatAButtonMustBeHeld()
    {
        const QStringList edits{
            "way + 3", "way", "; move()",
            "; if (input.buttonIsPressed(Button.A)) way = (way + 3) % 4; move()"};
        QVERIFY(habitsOf(SmallSnake(edits)).needsHolding);
    }

    void holdsAProgramToTheStepsRules()
    {
        QCOMPARE(failureOf([] { habitsOf(SmallSnake(), {.rules = {"start-screen"}}); }).complaint,
                 Complaint::StartsByItself);
    }

    void aRuleSetKeepsItsConventionsOnAnotherBoard()
    {
        const QString canvas =
            "const pen = document.getElementById('game').getContext('2d')\n"
            "const led = { plot: (x, y) => pen.fillRect(30 * x, 30 * y, 30, 30) }\n"
            "const basic = { clearScreen: () => pen.clearRect(0, 0, 300, 300) }\n"
            "const Button = { A: 'a', B: 'b' }\n"
            "const input = { onButtonPressed: (key, turn) =>\n"
            "    document.addEventListener('keydown', e => { if (e.key == key) turn() }) }\n";
        const QStringList edits{"let xs", canvas + "let xs",
                                "while (true) { draw(); basic.pause(500); move() }",
                                "draw(); setInterval(() => { move(); draw() }, 400)"};
        QCOMPARE(habitsOf(SmallSnake(edits, "canvas")).firstInterval, 400);
    }
};

REGISTER_TEST(ExaminationTest)
#include "examinationtest.moc"
