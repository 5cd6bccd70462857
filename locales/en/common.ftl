product = LetterLock
