% Rewrites the tests' lists in TEXT, which Octave would flatten: [[1,2],[3,4]] is to be a matrix,
% and {{1,2},{3,4}} a cell array of rows.
function text = golfjudge_expression(text)
  text = strrep(text, "\r", '\r');
  string = '"(?:[^"\\]++|\\.)*+"';
  list = ['([[{](?:[-+\d.e,]++|true|false|' string '|(?1))*+[]}])'];
  [found, between] = regexp(text, [string '|' list], "match", "split");
  for at = find(!strncmp(found, '"', 1))
    [strings, brackets] = regexp(found{at}, string, "match", "split");
    cells = [strrep(strrep(brackets, "[", "{"), "]", "}"); strings, {""}];
    found{at} = sprintf("golfjudge_array(%s,%d)", [cells{:}], found{at}(1) == "{");
  end
  pieces = [between; found, {""}];
  text = [pieces{:}];
end
