-- Keeps a counter in a top-level cell, reads lazily, and exits by an exception.
import Data.IORef
import System.Exit
import System.IO.Unsafe

{-# NOINLINE total #-}
total :: IORef Int
total = unsafePerformIO (newIORef 0)

main = do
  text <- getContents
  modifyIORef total (+ read text)
  readIORef total >>= print . (* 2)
  exitSuccess
