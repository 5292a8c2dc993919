-- Reads lazily, leaves its output in a buffer, and exits by an exception.
import System.Exit
import System.IO

main = do
  before <- hGetBuffering stdout
  hSetBuffering stdout (BlockBuffering (Just 99))
  text <- getContents
  hPrint stderr before
  print (2 * read text)
  exitSuccess
