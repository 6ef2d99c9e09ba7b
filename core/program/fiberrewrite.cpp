#include "fiberrewrite.h"

#include "rewriter.h"
#include "scopes.h"
#include "vocabulary.h"

namespace snake {
namespace {

// At each `yield` the engine compiles code to save every variable and every half-made list, so
// its time and memory grow with their product.
constexpr int mostYields = 2000;
/// With no more calls than this in a program, the product is small.
constexpr int fewCalls = 150;
constexpr qsizetype fewVariables = 8;
/// Calls after so many signs and items of the lists round them get no `yield`.
constexpr int mostHeld = 64;

/// Turns a program's functions into generators, and its calls into `yield`s.
class FiberRewrite
{
public:
    explicit FiberRewrite(const SyntaxTree &tree) : m_tree(tree), m_rewriter(tree) {}

    QString run()
    {
        int yields = 0;
        visit(m_tree.root(), &yields, 0);
        if (m_calls > fewCalls)
            captureVariables();
        extendNamespaces();
        return m_rewriter.result();
    }

private:
    /// Whether a word occurs in a function or in the arrow functions that share its `this`.
    [[nodiscard]] bool uses(const Node &node, QStringView word) const
    {
        if (node.children.empty())
            return node.is({"this", "super", "identifier"}) && m_tree.text(node) == word;
        return std::ranges::any_of(node.children, [&](const Node *child) {
            return (!child->isFunction() || child->type == "arrow_function") && uses(*child, word);
        });
    }

    /// A function stays as it is if the engine itself calls it, or if a generator cannot do its
    /// job.
    [[nodiscard]] bool staysPlain(const Node &function) const
    {
        if (function.type == "arrow_function")
            return uses(function, u"super") || uses(function, u"arguments");
        if (function.type != "method_definition") {
            const Node *key =
                function.parent->type == "pair" ? function.parent->child("key") : nullptr;
            return uses(function, u"this") || (key && isCalledByEngine(*key));
        }
        return function.childOfType("get") || function.childOfType("set")
               || isCalledByEngine(*function.child("name"));
    }

    [[nodiscard]] bool isCalledByEngine(const Node &name) const
    {
        static const QStringList names{"constructor", "toString", "valueOf", "toJSON"};
        const QString text = m_tree.text(name);
        if (text != "get" && text != "set")
            return names.contains(text);
        const Node *call = name.parent;
        while (call && call->type != "call_expression")
            call = call->parent;
        return call && m_tree.text(*call->child("function")).startsWith("Object.definePropert");
    }

    void makeGenerator(const Node &function)
    {
        if (function.type == "method_definition") {
            m_rewriter.wrap(*function.child("name"), "*");
        } else if (function.type != "arrow_function") {
            m_rewriter.replace(*function.childOfType("function"), "function*");
        } else {
            m_rewriter.wrap(function, "(function*", uses(function, u"this") ? ").bind(this)" : ")");
            m_rewriter.replace(*function.childOfType("=>"), "");
            if (const Node *parameter = function.child("parameter"))
                m_rewriter.wrap(*parameter, "(", ")");
            if (const Node *body = function.child("body"); body->type != "statement_block")
                m_rewriter.wrap(*body, "{ return (", "); }");
        }
    }

    /// A variable that an inner function mentions lives outside the generator's frame, and needs no
    /// saving.
    void captureVariables()
    {
        const Scopes scopes(m_tree);
        for (const auto &node : m_tree.nodes()) {
            if (!node->is({"program", "statement_block", "switch_body"}))
                continue;
            QStringList names = scopes.namesOf(*node);
            if (node->parent && node->parent->isFunction())
                names += scopes.namesOf(*node->parent);
            if (names.size() <= fewVariables)
                continue;
            const QString mention = ";() => [" + names.join(',') + "];";
            if (node->parent)
                m_rewriter.wrap(*node->children.back(), mention);
            else
                m_rewriter.wrap(*node, "", mention);
        }
    }

    /// In MakeCode, `namespace Math` adds to the board's own. esbuild writes `var Math;` and then a
    /// call with `(Math || (Math = {}))`, where the variable would hide it.
    void extendNamespaces()
    {
        const auto &statements = m_tree.root().children;
        for (size_t i = 0; i + 1 < statements.size(); ++i) {
            const Node &statement = *statements[i];
            if (statement.type != "variable_declaration")
                continue;
            const QString name = m_tree.text(*statement.childOfType("variable_declarator"));
            if (vocabulary::globals().contains(name)
                && m_tree.text(*statements[i + 1])
                       .endsWith(QString("(%1 || (%1 = {}));").arg(name)))
                m_rewriter.replace(statement, "");
        }
    }

    /// `yields` counts those of the enclosing function; it is null where there can be none.
    void visit(const Node &node, int *yields, int held)
    {
        if (node.type == "call_expression") {
            const Node &callee = *node.child("function");
            const QString name = callee.type == "identifier" ? m_tree.text(callee) : QString();
            // The board itself calls the functions that these are given.
            if (name == "$$step" || name == "$$globals")
                return;
            if (callee.type != "super" && name != "$$at") {
                ++m_calls;
                const bool mayYield = yields && held <= mostHeld && ++*yields <= mostYields;
                m_rewriter.wrap(node, mayYield ? "(yield " : "$$settle(", ")");
            }
        }
        // In MakeCode, a global that is read before its `let` has run is undefined.
        if (node.type == "let" && node.parent->parent == &m_tree.root()
            && node.parent->type == "lexical_declaration")
            m_rewriter.replace(node, "var");

        const bool becomesGenerator = node.isFunction() && !staysPlain(node);
        if (becomesGenerator)
            makeGenerator(node);
        int ownYields = 0;
        const bool holdsItems =
            node.is({"array", "arguments", "template_string", "binary_expression"});
        for (const Node *child : node.children) {
            if (node.isFunction())
                visit(*child, becomesGenerator && child->field == "body" ? &ownYields : nullptr, 0);
            else
                visit(*child, node.type == "class_body" ? nullptr : yields, held);
            if (holdsItems)
                ++held;
        }
    }

    const SyntaxTree &m_tree;
    Rewriter m_rewriter;
    int m_calls = 0;
};

} // namespace

QString rewriteForFibers(const SyntaxTree &tree)
{
    return FiberRewrite(tree).run();
}

} // namespace snake
