#include "judge/base/settings.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <sstream>

#include "reference/core/encoding.hpp"
#include "reference/core/names.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {

struct Settings::Table {
  fs::path file;
  std::shared_ptr<const toml::table> root;
  const toml::table* values;

  std::vector<const toml::node*> items(std::string_view key) const {
    const toml::node* node = values->get(key);
    if (node == nullptr) return {};
    if (!node->is_array()) return {node};
    std::vector<const toml::node*> found;
    for (const toml::node& item : *node->as_array()) found.push_back(&item);
    return found;
  }
};

Settings::Settings(Table table) : table_(std::make_shared<const Table>(std::move(table))) {}

Settings Settings::read(const fs::path& path, std::size_t max_mib) {
  std::shared_ptr<const toml::table> root;
  try {
    root = std::make_shared<toml::table>(toml::parse(decode_text(read_file(path, max_mib))));
  } catch (const toml::parse_error& error) {
    const toml::source_position at = error.source().begin;
    throw InputError(static_cast<int>(at.line), static_cast<int>(at.column),
                     std::string(error.description()))
        .in_file(path);
  }
  Settings settings({path, root, root.get()});
  if (const auto format = settings.integer("format", 1, INT32_MAX); format > stored_format) {
    settings.fail("format", fmt::format("format {} needs a newer golfjudge", *format));
  }
  return settings;
}

void Settings::fail(std::string_view key, const std::string& cause) const {
  const toml::node* node = table_->values->get(key);
  const auto line = (node != nullptr ? node : table_->values)->source().begin.line;
  throw InputError(std::max(1, static_cast<int>(line)), 0, cause).in_file(table_->file);
}

void Settings::if_given(std::string_view key,
                        const std::function<void(const std::string&)>& take) const {
  if (!has(key)) return;
  const std::string given = text(key);
  try {
    take(given);
  } catch (const UserError& error) {
    fail(key, error.what());
  }
}

void Settings::allow_only(Words allowed) const {
  if (table_->values == table_->root.get()) allowed.emplace_back("format");
  for (const std::string& key : keys()) {
    if (!contains(allowed, key)) fail(key, unknown_name("key", key, allowed).what());
  }
}

Words Settings::keys() const {
  Words found;
  for (const auto& [key, value] : *table_->values) found.emplace_back(key.str());
  return found;
}

bool Settings::has(std::string_view key) const { return table_->values->contains(key); }

Settings::Kind Settings::kind_of(std::string_view key) const {
  const auto node = (*table_->values)[key];
  if (node.is_integer()) return Kind::integer;
  if (node.is_floating_point()) return Kind::real;
  return node.is_string() ? Kind::text : Kind::other;
}

std::string Settings::text(std::string_view key, const std::string& otherwise) const {
  return has(key) ? required_text(key) : otherwise;
}

std::string Settings::required_text(std::string_view key) const {
  const auto value = (*table_->values)[key].value_exact<std::string>();
  if (!value) fail(key, quote(key) + (has(key) ? " must be a string" : " is missing"));
  return *value;
}

Words Settings::texts(std::string_view key) const {
  Words found;
  for (const toml::node* item : table_->items(key)) {
    if (!item->is_string()) fail(key, quote(key) + " must be a string or a list of strings");
    found.push_back(item->as_string()->get());
  }
  return found;
}

Words Settings::as_typed(std::string_view key) const {
  Words found;
  for (const toml::node* item : table_->items(key)) {
    if (item->is_string()) {
      found.push_back(item->as_string()->get());
    } else if (item->is_boolean()) {
      found.emplace_back(item->as_boolean()->get() ? "true" : "false");
    } else if (const auto number = item->value<double>()) {
      found.push_back(fmt::format("{}", *number));
    } else {
      fail(key, quote(key) + " must be a string, a number, true or false");
    }
  }
  return found;
}

std::string Settings::line_of(std::string_view key) const {
  toml::table alone;
  alone.insert(key, *table_->values->get(key));
  if (toml::table* inner = alone[key].as_table()) inner->is_inline(true);
  std::ostringstream line;
  line << alone << '\n';
  return line.str();
}

bool Settings::flag(std::string_view key, bool otherwise) const {
  const auto value = (*table_->values)[key].value_exact<bool>();
  if (has(key) && !value) fail(key, quote(key) + " must be true or false");
  return value.value_or(otherwise);
}

std::optional<double> Settings::number(std::string_view key, double low, double high) const {
  const auto value = (*table_->values)[key].value<double>();
  const bool is_in_range = value && *value >= low && *value <= high;
  if (has(key) && !is_in_range) {
    fail(key, fmt::format("{} must be a number from {} to {}", quote(key), low, high));
  }
  return value;
}

std::optional<std::int64_t> Settings::integer(std::string_view key, std::int64_t low,
                                              std::int64_t high) const {
  if (!has(key)) return std::nullopt;
  if ((*table_->values)[key].is_array()) fail(key, quote(key) + " must be one number");
  return integers(key, low, high).front();
}

std::vector<std::int64_t> Settings::integers(std::string_view key, std::int64_t low,
                                             std::int64_t high) const {
  std::vector<std::int64_t> found;
  for (const toml::node* item : table_->items(key)) {
    const auto value = item->value_exact<std::int64_t>();
    if (!value || *value < low || *value > high) {
      fail(key, fmt::format("{} takes whole numbers from {} to {}", quote(key), low, high));
    }
    found.push_back(*value);
  }
  return found;
}

Settings Settings::table(std::string_view key) const {
  static const toml::table empty;
  const toml::table* found = (*table_->values)[key].as_table();
  if (has(key) && found == nullptr) fail(key, quote(key) + " must be a table");
  return Settings({table_->file, table_->root, found != nullptr ? found : &empty});
}

std::vector<Settings> Settings::tables(std::string_view key) const {
  std::vector<Settings> found;
  for (const toml::node* item : table_->items(key)) {
    if (!item->is_table()) fail(key, quote(key) + " must be a list of tables");
    found.push_back(Settings({table_->file, table_->root, item->as_table()}));
  }
  return found;
}

std::string toml_quote(std::string_view text) {
  std::ostringstream quoted;
  quoted << toml::toml_formatter(toml::value<std::string>(std::string(text)),
                                 toml::format_flags::allow_unicode_strings);
  return quoted.str();
}

}  // namespace golfjudge
