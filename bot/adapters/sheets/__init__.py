"""Tables as people save them: the one reader of CSV and workbooks, and a safe CSV writer."""
