# Runs a program as R's console would, which is what the site's answers assume.

# R before 4.2 tested the first item of a longer condition, and golfers relied on that.
with_first_item_conditions <- function(code) {
  if (!is.call(code)) return(code)
  for (at in seq_along(code)) {
    if (is.call(code[[at]])) code[[at]] <- with_first_item_conditions(code[[at]])
  }
  tests <- identical(code[[1]], quote(`if`)) || identical(code[[1]], quote(`while`))
  if (tests && length(code) > 2) code[[2]] <- as.call(list(`[`, code[[2]], 1L))
  code
}

statements_of <- function(path) {
  statements <- parse(path, keep.source = FALSE, encoding = "UTF-8")
  reflection <- c("deparse", "dput", "body", "substitute", "quote", "sys.function", "match.call")
  if (any(reflection %in% all.names(statements))) return(statements)
  lapply(statements, with_first_item_conditions)
}

read_stdin <- function() {
  input <- file("stdin", encoding = "native.enc")
  on.exit(close(input))
  readLines(input, warn = FALSE)
}

# Under Rscript the console is the script, so scan() would never see stdin.
pass_stdin_to_console <- function(path) {
  opens_stdin <- any(grepl("stdin[\"']", readLines(path, warn = FALSE), useBytes = TRUE))
  if (!opens_stdin) pushBack(read_stdin(), stdin())
}

# These stand between the entry's workspace and R's own packages.
console_functions <- function(arguments) {
  leave <- function(save = "default", status = 0, ...) {
    stop(structure(list(status = status), class = c("golfjudge_quit", "condition")))
  }
  list(
    commandArgs = function(trailingOnly = FALSE) { # nolint: object_name_linter. It is R's own name.
      c(if (!trailingOnly) c("R", "--no-echo", "--no-restore", "--file=entry.r", "--args"), arguments)
    },
    print = function(x, ...) if (is_plain(x)) show_plainly(x) else print(x, ...),
    readline = function(prompt = "") c(readLines(stdin(), 1), "")[1],
    q = leave,
    quit = leave,
    golfjudge_array = function(...) array_from(sys.call()),
    golfjudge_list = function(...) list_from(sys.call())
  )
}

run_program <- function(path, arguments) {
  pass_stdin_to_console(path)
  for (statement in statements_of(path)) {
    result <- withVisible(eval(statement, globalenv()))
    if (!result$visible || is.function(result$value)) next
    if (is_plain(result$value)) show_plainly(result$value) else print(result$value)
  }
}
