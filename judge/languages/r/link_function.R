# The footer of a link to a function. Its comment lines are left out there.
golfjudge_list <- list

golfjudge_array <- function(...) {
  sizes <- lengths(list(...))
  if (length(sizes) == 0) return(numeric())
  if (all(sizes == 1)) c(...) else if (all(sizes == sizes[1])) rbind(...) else list(...)
}

golfjudge_test <- function(label, result, returns, expected) {
  cat(label, "-> ")
  if (is.matrix(result)) result <- t(result)
  cat(paste(if (returns) unlist(result), collapse = " "), "    expected: ", expected, "\n", sep = "")
}
