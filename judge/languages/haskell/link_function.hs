-- The footer of a link to a function. Its comment lines are left out there.
golfjudgeTest :: Show a => String -> a -> String -> IO ()
golfjudgeTest label result expected =
  putStrLn (label ++ " -> " ++ show result ++ "    expected: " ++ expected)
