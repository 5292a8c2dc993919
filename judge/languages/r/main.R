# Runs an entry: main.R FOLDER cold|warm program|function SOURCE [ARGUMENT...].
# It is one expression, since Rscript would give any lines after it to the entry's scan().
local(envir = new.env(parent = baseenv()), {
  words <- commandArgs(TRUE)
  for (part in c("values.R", "program.R", "function.R")) {
    sys.source(file.path(words[1], part), environment())
  }
  path <- words[4]
  arguments <- words[-(1:4)]
  run <- if (words[3] == "program") run_program else answer_calls
  attach(console_functions(arguments), name = "golfjudge", warn.conflicts = FALSE)
  options(warn = -1, width = 10000)

  exit_status <- function() {
    tryCatch(
      {
        run(path, arguments)
        0
      },
      golfjudge_quit = function(request) request$status,
      error = function(error) {
        cat("Error: ", conditionMessage(error), "\n", sep = "", file = stderr())
        1
      },
      finally = while (sink.number() > 0) sink()
    )
  }

  # R can't wait for a fork of itself, so each case gets an emptied workspace instead.
  serve <- function() {
    requests <- pipe("cat <&3", "rb")
    replies <- pipe("cat >&4", "wb")
    settings <- options()
    status <- 0
    repeat {
      flush(stdout())
      writeBin(as.raw(status %% 256), replies)
      flush(replies)
      if (length(readBin(requests, "raw")) == 0) quit()
      status <- exit_status()
      rm(list = ls(globalenv(), all.names = TRUE), envir = globalenv())
      options(settings)
      clearPushBack(stdin())
    }
  }

  if (words[2] == "warm") serve() else quit(status = exit_status())
})
