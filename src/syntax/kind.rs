/// What a node is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    File,
    Comment,
    /// A keyword, an operator or punctuation.
    Token,
    /// Anything that no table names.
    Other,

    Name,
    /// The `x` of `point.x`.
    MemberName,
    /// `std::min`
    QualifiedName,
    Number,
    Text,
    Boolean,

    Unary,
    Binary,
    /// `*p` or `&x`
    Pointer,
    SizeOf,
    /// `x++` or `--x`
    Increment,
    /// `a ? b : c`
    Choice,
    /// `x = 1` or `x += 1`
    Assignment,
    Call,
    Arguments,
    /// `a[i]`
    Element,
    /// The `[i]` of `a[i]`, where the grammar has a node for it.
    Subscript,
    /// `point.x`
    Member,
    /// `{1, 2}` or `[1, 2]`
    List,
    Tuple,
    /// The `.x = 1` in a list.
    NamedItem,
    /// The `x, y` of `x, y = point`.
    Pattern,
    Parenthesized,
    Lambda,
    /// The `for x in y` within a list.
    Comprehension,

    Block,
    ExpressionStatement,
    Return,
    Break,
    Continue,
    If,
    /// `for (start; condition; step)`
    For,
    /// `for x in y`
    ForEach,
    While,
    DoWhile,
    Switch,
    Case,
    /// A condition with its parentheses.
    ConditionClause,
    /// `import x` or `#include <x>`
    Import,
    /// `from x import y`
    ImportFrom,
    /// The name after Pascal's `program`, or one after its `uses`.
    ModuleName,

    Declaration,
    /// The `x = 1` of `int x = 1`.
    Initialised,
    ArrayDeclarator,
    FunctionDeclarator,
    ReferenceDeclarator,
    Enumerator,
    Function,
    /// Parameters that are bare names.
    Parameters,
    TypedParameters,
    Class,
    MemberDeclaration,
    BitWidth,
    Template,
    TemplateArguments,

    Macro,
    MacroWithParameters,
    /// The text that a macro stands for, which is not parsed.
    MacroBody,
    /// `#if` and its like.
    ConditionalCode,
}

impl Kind {
    pub fn is_loop(self) -> bool {
        matches!(
            self,
            Self::For | Self::ForEach | Self::While | Self::DoWhile
        )
    }

    /// A statement that holds no other.
    pub fn is_simple_statement(self) -> bool {
        matches!(
            self,
            Self::ExpressionStatement | Self::Return | Self::Break | Self::Continue
        )
    }
}

/// The part that a node plays in its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Left,
    Right,
    Condition,
    Body,
    Initializer,
    Function,
    Attribute,
    Declarator,
    Name,
    Value,
    Size,
    Type,
    Parameters,
}

/// As the grammars spell them.
pub(super) const FIELDS: [(&str, Field); 16] = [
    ("lhs", Field::Left),
    ("rhs", Field::Right),
    ("entity", Field::Function),
    ("left", Field::Left),
    ("right", Field::Right),
    ("condition", Field::Condition),
    ("body", Field::Body),
    ("initializer", Field::Initializer),
    ("function", Field::Function),
    ("attribute", Field::Attribute),
    ("declarator", Field::Declarator),
    ("name", Field::Name),
    ("value", Field::Value),
    ("size", Field::Size),
    ("type", Field::Type),
    ("parameters", Field::Parameters),
];
