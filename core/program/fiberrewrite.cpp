#include "fiberrewrite.h"

#include "rewriter.h"

namespace snake {
namespace {

/// The engine's time to compile a generator grows with the square of this.
constexpr int mostYields = 2000;

class FiberRewrite
{
public:
    explicit FiberRewrite(const SyntaxTree &tree) : m_tree(tree), m_rewriter(tree) {}

    QString run()
    {
        int yields = 0;
        visit(m_tree.root(), &yields);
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
            const Node *key = function.parent->child("key");
            return uses(function, u"this") || (key && isCalledByEngine(*key));
        }
        return function.childOfType("get") || function.childOfType("set")
               || isCalledByEngine(*function.child("name"));
    }

    [[nodiscard]] bool isCalledByEngine(const Node &name) const
    {
        static const QStringList names{"constructor", "toString", "valueOf", "toJSON"};
        return names.contains(m_tree.text(name));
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

    /// `yields` counts those of the enclosing function; it is null where there can be none.
    void visit(const Node &node, int *yields)
    {
        if (node.type == "call_expression") {
            const Node &callee = *node.child("function");
            const QString name = callee.type == "identifier" ? m_tree.text(callee) : QString();
            // The board itself calls the functions that these are given.
            if (name == "$$step" || name == "$$globals")
                return;
            if (callee.type != "super" && name != "$$at")
                m_rewriter.wrap(node, yields && ++*yields <= mostYields ? "(yield " : "$$settle(",
                                ")");
        }
        // In MakeCode, a global that is read before its `let` has run is undefined.
        if (node.type == "let" && node.parent->parent == &m_tree.root()
            && node.parent->type == "lexical_declaration")
            m_rewriter.replace(node, "var");

        const bool becomesGenerator = node.isFunction() && !staysPlain(node);
        if (becomesGenerator)
            makeGenerator(node);
        int ownYields = 0;
        for (const Node *child : node.children) {
            if (node.isFunction())
                visit(*child, becomesGenerator && child->field == "body" ? &ownYields : nullptr);
            else
                visit(*child, node.type == "class_body" ? nullptr : yields);
        }
    }

    const SyntaxTree &m_tree;
    Rewriter m_rewriter;
};

} // namespace

QString rewriteForFibers(const SyntaxTree &tree)
{
    return FiberRewrite(tree).run();
}

} // namespace snake
