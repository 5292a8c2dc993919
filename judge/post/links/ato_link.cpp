#include <nlohmann/json.hpp>

#include "judge/post/links/link_formats.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {
namespace {

// Takes one flat list of strings. The MessagePack reader recurses, so nesting is refused at once.
struct AtoFields final : nlohmann::json_sax<nlohmann::json> {
  Words fields;
  bool in_list = false;

  bool start_array(std::size_t /*size*/) override { return !std::exchange(in_list, true); }
  bool end_array() override { return true; }
  bool string(string_t& text) override {
    fields.push_back(text);
    return in_list;
  }
  bool null() override {
    fields.emplace_back();
    return in_list;
  }

  bool boolean(bool /*value*/) override { return false; }
  bool number_integer(number_integer_t /*value*/) override { return false; }
  bool number_unsigned(number_unsigned_t /*value*/) override { return false; }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return false; }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return false; }
  bool key(string_t& /*name*/) override { return false; }
  bool end_object() override { return false; }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    return false;
  }
};

Words unpack_ato_fields(std::string_view data) {
  const std::string packed = inflate_link(base64_decode(percent_decode(data)));
  AtoFields reader;
  if (!nlohmann::json::sax_parse(packed, &reader, nlohmann::json::input_format_t::msgpack)) {
    throw damaged_link("it does not hold ATO's list of fields");
  }
  return reader.fields;
}

// "sbcs" only changes how ATO counts; the text is UTF-8 all the same.
std::string ato_text(const std::string& text, const std::string& encoding) {
  if (encoding == "base64") return base64_decode(text);
  if (encoding == "utf-8" || encoding == "sbcs" || encoding.empty()) return text;
  throw damaged_link("it names an unknown encoding, " + quote(encoding));
}

Words ato_words(const std::string& text, const std::string& kind) {
  if (trim(text).empty()) return {};
  const auto list = nlohmann::json::parse(text, nullptr, false);
  const std::string cause = "its " + kind + " are not a JSON list of strings";
  if (!list.is_array()) throw damaged_link(cause);
  Words words;
  for (const auto& item : list) {
    if (!item.is_string() && !item.is_number()) throw damaged_link(cause);
    words.push_back(item.is_string() ? item.get<std::string>() : item.dump());
  }
  return words;
}

Words ato_text_fields(const std::string& bytes, const char* encoding = "utf-8") {
  return fits_a_text_box(bytes) ? Words{bytes, encoding} : Words{base64_encode(bytes), "base64"};
}

std::string ato_list(const Words& words) {
  return words.empty()
             ? ""
             : nlohmann::json(words).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

std::string write_ato_link(const LinkContents& link) {
  Words fields{link.language_id, ato_list(link.options)};
  append(fields, ato_text_fields(link.header));
  append(fields, ato_text_fields(link.code, link.is_single_byte ? "sbcs" : "utf-8"));
  append(fields, ato_text_fields(link.footer));
  fields.push_back(ato_list(link.arguments));
  append(fields, ato_text_fields(link.input));
  std::string packed;
  nlohmann::json::to_msgpack(fields, packed);
  return "https://ato.pxeger.com/run?1=" + packed_link(packed, '-', '_');
}

LinkContents read_ato_link(std::string_view rest) {
  rest = rest.substr(0, rest.find('#'));
  const std::string_view query = rest.substr(rest.find('?') + 1);
  Words fields;
  if (const std::string data = query_value(query, "1"); !data.empty()) {
    fields = unpack_ato_fields(data);
    if (fields.size() != 11 && fields.size() != 12) {
      throw damaged_link("it has the wrong number of fields");
    }
  } else if (const std::string old_data = query_value(query, "0"); !old_data.empty()) {
    fields = unpack_ato_fields(old_data);
    if (fields.size() != 9) throw damaged_link("it has the wrong number of fields");
    fields.insert(fields.begin() + 1, "");  // options
    fields.insert(fields.begin() + 8, "");  // arguments
  } else {
    return {};
  }
  LinkContents link{.language_id = fields[0],
                    .header = ato_text(fields[2], fields[3]),
                    .code = ato_text(fields[4], fields[5]),
                    .footer = ato_text(fields[6], fields[7]),
                    .arguments = ato_words(fields[8], "arguments")};
  // With a twelfth field, a shell script stands in place of the options.
  if (fields.size() == 12 && !fields[11].empty()) {
    link.notes.emplace_back("the link's own runner script was not used; give any --flags it sets");
  } else {
    link.options = ato_words(fields[1], "options");
  }
  return link;
}

}  // namespace golfjudge
