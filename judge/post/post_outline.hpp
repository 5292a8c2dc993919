#pragma once

#include "judge/base/shell_words.hpp"

namespace golfjudge {

constexpr char code_span_mark = '\x01';

// A line as a reader sees it, less what is struck out.
struct PostLine {
  std::string text;  // with `code_span_mark` in place of each span
  Words spans;
  std::string footnotes;  // superscripts, which would run into the number before them
  Words struck;           // the text of each part that is struck out
};

struct PostPart {
  enum class Kind {
    heading,
    prose,
    block,    // code, also a line that holds only a span
    quoted,   // a block within a quotation or a spoiler
    snippet,  // the script of a Stack Snippet
    span,     // code within a line of prose
  };
  Kind kind;
  std::string code;
  PostLine line;  // of a heading or of prose
};

struct PostOutline {
  std::vector<PostPart> parts;  // in the post's order
  Words addresses;              // of TIO and ATO links outside code
  std::string highlighting;     // the first language that a comment or a block names
};

// From a post's HTML. Throws UserError.
PostOutline outline_post(std::string_view html);

}  // namespace golfjudge
