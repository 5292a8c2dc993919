# Calls a function entry; the protocol is in docs/language-files.md.

assigned_name <- function(statement) {
  assigns <- is.call(statement) && as.character(statement[[1]])[1] %in% c("=", "<-", "<<-")
  if (assigns && !is.call(statement[[2]])) as.character(statement[[2]])
}

# Gives the entry's functions by name, the likeliest first. An anonymous one is f.
load_functions <- function(path) {
  sink(nullfile())
  on.exit(sink())
  workspace <- globalenv()
  assigned <- character()
  anonymous <- NULL
  for (statement in statements_of(path)) {
    value <- eval(statement, workspace)
    name <- assigned_name(statement)
    assigned <- c(name, assigned)
    if (is.null(name) && is.function(value)) anonymous <- value
  }
  functions <- Filter(is.function, mget(intersect(c(assigned, ls(workspace)), ls(workspace)), workspace))
  # A built-in under a shorter name is a helper, where the entry has any function of its own.
  is_own <- vapply(functions, function(one) identical(topenv(environment(one)), workspace), TRUE)
  functions <- functions[order(!is_own | vapply(functions, is.primitive, TRUE))]
  if (is.null(anonymous)) return(functions)
  if (!exists("f", workspace, inherits = FALSE)) workspace$f <- anonymous
  c(list(f = anonymous), functions[names(functions) != "f"])
}

signature_of <- function(name, callable) {
  parameters <- formals(callable)
  written <- json_string(if (name == make.names(name)) name else sprintf("`%s`", name))
  if (is.primitive(callable) || "..." %in% names(parameters)) {
    return(sprintf("{\"name\":%s}", written))
  }
  is_required <- vapply(parameters, function(default) identical(default, substitute()), TRUE)
  sprintf(
    "{\"name\":%s,\"parameters\":[%s],\"required\":%d}",
    written, json_list(json_string(as.character(names(parameters)))), sum(is_required)
  )
}

# 1 may be a number or a list of one, and as printed text it is a spelling of both.
result_of <- function(call, functions) {
  copy <- rawConnection(raw(), "w")
  sink(copy, split = TRUE)
  on.exit({
    sink()
    close(copy)
  })
  value <- eval(str2lang(call), functions[names(functions) == "f"], globalenv())
  is_ambiguous <- length(value) > 0 && all(vapply(list_of(value), is_single_number, TRUE))
  if (!is_ambiguous || length(rawConnectionValue(copy)) > 0) return(to_json(value))
  show_plainly(value)
  "null"
}

list_of <- function(value) if (is.list(value) && is.null(dim(value))) value else list(value)

answer_calls <- function(path, arguments) {
  calls <- if (length(arguments) > 0) arguments else read_stdin()
  functions <- load_functions(path)
  if (length(arguments) > 0) pass_stdin_to_console(path)
  for (call in calls) {
    result <- if (call == "?") {
      json_list(Map(signature_of, names(functions), functions))
    } else {
      result_of(call, functions)
    }
    cat("\x1egolfjudge-result\x1e", result, "\n", sep = "")
  }
}
