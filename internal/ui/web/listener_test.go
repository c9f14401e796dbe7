package web

import (
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func loopback(t *testing.T, token string) *Listener {
	l, err := Listen("127.0.0.1:0")
	check(t, err)
	t.Cleanup(func() { l.Close() })
	if l.Public() {
		t.Fatal("a loopback address has a token")
	}
	l.token = token
	return l
}

// knock returns the guard's answer to a request with some headers, given as name and value.
func knock(l *Listener, method, target string, headers ...string) *httptest.ResponseRecorder {
	request, reply := httptest.NewRequest(method, target, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	l.guard(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {})).ServeHTTP(reply, request)
	return reply
}

func TestGuardOnLoopback(t *testing.T) {
	l := loopback(t, "")
	for _, tc := range []struct {
		want           int
		method, target string
		headers        []string
	}{
		{200, "GET", l.Link(), nil},
		{200, "GET", "http://LOCALHOST:8099/", nil},
		{200, "POST", "http://[::1]:8099/", nil},
		{200, "POST", "http://localhost:8099/", []string{"Origin", "http://localhost:8099"}},
		{200, "GET", "http://localhost:8099/", []string{"Sec-Fetch-Site", "cross-site"}}, // a link to a game
		{403, "GET", "http://example.com:8099/", nil},
		{403, "GET", "http://localhost.example.com/", nil},
		{403, "GET", "http://127.0.0.1.example.com/", nil},
		{403, "POST", "http://localhost:8099/", []string{"Origin", "http://localhost:3000"}},
		{403, "PUT", "http://localhost:8099/", []string{"Origin", "null"}},
		{403, "DELETE", "http://localhost:8099/", []string{"Sec-Fetch-Site", "same-site"}},
	} {
		reply := knock(l, tc.method, tc.target, tc.headers...)
		if reply.Code != tc.want || !strings.HasPrefix(reply.Header().Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%+v: got %d %s %v", tc, reply.Code, reply.Body, reply.Header())
		}
	}
}

func TestGuardWithToken(t *testing.T) {
	l, page := loopback(t, "secret"), "http://laptop.example/"
	first := knock(l, "GET", l.Link())
	cookies := first.Result().Cookies()
	if first.Code != http.StatusOK || len(cookies) != 1 || !cookies[0].HttpOnly {
		t.Fatalf("the link %s got %d and %v", l.Link(), first.Code, cookies)
	}
	cookie := cookies[0].Name + "=" + cookies[0].Value
	for _, tc := range []struct {
		want    int
		target  string
		headers []string
	}{
		{200, page, []string{"Cookie", cookie}},
		{200, page, []string{"Authorization", "Bearer secret"}},
		{401, page, nil},
		{401, "http://localhost/", nil},
		{401, page + "?token=", nil},
		{401, page + "?token=secreT", nil},
		{401, page, []string{"Cookie", cookie + "x"}},
		{403, page, []string{"Cookie", cookie, "Origin", "http://other.example"}},
	} {
		if reply := knock(l, "POST", tc.target, tc.headers...); reply.Code != tc.want {
			t.Errorf("%+v: got %d %s", tc, reply.Code, reply.Body)
		}
	}
}

func TestWhichAddressesNeedAToken(t *testing.T) {
	for address, want := range map[string]bool{"127.0.0.1": false, "::1": false, "0.0.0.0": true, "::": true, "192.0.2.7": true} {
		if token := tokenFor(net.ParseIP(address)); (len(token) >= 26) != want || want && token == tokenFor(net.ParseIP(address)) {
			t.Errorf("%s gets the token %q", address, token)
		}
	}
}

func TestLinkNamesAConnectedInterface(t *testing.T) {
	const connected = net.FlagUp | net.FlagRunning
	interfaces := []net.Interface{ // each named by its address
		{Name: "127.0.0.1", Flags: connected}, {Name: "2001:db8::1", Flags: connected}, {Name: "192.0.2.1"}, {Name: "192.0.2.2", Flags: net.FlagUp},
		{Name: "192.0.2.3", Flags: connected | net.FlagPointToPoint}, {Name: "192.0.2.4", Flags: connected},
	}
	for count, want := range map[int]string{4: "127.0.0.1", 5: "192.0.2.3", 6: "192.0.2.4"} {
		got := reachable(interfaces[:count], func(i *net.Interface) ([]net.Addr, error) {
			return []net.Addr{&net.IPNet{IP: net.ParseIP(i.Name)}}, nil
		})
		if got.String() != want {
			t.Errorf("of the first %d, the link would name %s", count, got)
		}
	}
}
